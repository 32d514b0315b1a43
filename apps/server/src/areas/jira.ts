import { catchUpWithJira, discardJiraCredentials, jiraHandlers } from '../modules/jira/index.ts'
import type { Area } from './area.ts'

export const jira = {
  handlers: jiraHandlers,
  jobs: [catchUpWithJira],
  credentialDiscarders: [discardJiraCredentials],
} satisfies Area
