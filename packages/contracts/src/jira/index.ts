import { jiraCommentOperations } from './operations/comments.ts'
import { jiraIntegrationOperations } from './operations/integrations.ts'
import { jiraServerOperations } from './operations/servers.ts'
import { jiraTaskOperations } from './operations/tasks.ts'

export * from './schemas/exports.ts'
export * from './schemas/fields.ts'
export * from './schemas/integrations.ts'
export * from './schemas/records.ts'
export * from './schemas/servers.ts'

export const jiraArea = {
  ...jiraServerOperations,
  ...jiraIntegrationOperations,
  ...jiraTaskOperations,
  ...jiraCommentOperations,
}
