import type { Area } from '../area.ts'
import {
  catchUpWithJira,
  discardJiraCredentials,
  issueExportRecords,
  jiraHandlers,
} from './core/index.ts'

export const jira = {
  handlers: jiraHandlers,
  jobs: [catchUpWithJira],
  extensions: { issueExportRecords },
  credentialDiscarders: [discardJiraCredentials],
} satisfies Area
