import {
  catchUpWithJira,
  discardJiraCredentials,
  issueExportRecords,
  jiraHandlers,
} from '../modules/jira/index.ts'
import type { Area } from './area.ts'

export const jira = {
  handlers: jiraHandlers,
  jobs: [catchUpWithJira],
  extensions: { issueExportRecords },
  credentialDiscarders: [discardJiraCredentials],
} satisfies Area
