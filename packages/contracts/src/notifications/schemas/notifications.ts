import { z } from 'zod'
import { Id, Instant } from '../../common.ts'

export const NotificationType = z.enum([
  'NEW_ISSUE',
  'ISSUE_STATUS_CHANGE',
  'ISSUE_ASSIGNED',
  'ISSUE_EXPLOITED',
  'NEW_CHAT_MESSAGE',
  'MENTION',
  'REVIEW_REQUESTED',
  'REVIEW_ANSWERED',
  'SLA_DIGEST',
  'ACCEPTANCE_REQUESTED',
  'ACCEPTANCE_ANSWERED',
  'ACCEPTANCE_ENDING',
  'ACCEPTANCE_REVIEW',
  'RULE_NEEDS_ATTENTION',
  'USER_PENDING',
  'LDAP_GROUP_MISSING',
  'BACKUP_FAILED',
  'LINKED_PROJECT_REFUSED',
  'SOURCE_LATE',
  'REPORT_DELIVERED',
  'CREATED_JIRA_COMMENT',
  'UPDATED_JIRA_COMMENT',
  'DELETED_JIRA_COMMENT',
])
export type NotificationType = z.output<typeof NotificationType>

export const UserNotification = z
  .object({
    id: Id,
    eventType: NotificationType,
    message: z.string().describe("Plain text, in the language of the user's profile"),
    created: Instant,
    read: z.boolean(),
    projectID: Id.nullable(),
    projectName: z.string().nullable(),
    path: z.string().describe('Where it leads in the web app'),
    metaData: z.object({
      project_id: Id.optional(),
      issue_id: Id.optional(),
      message_id: Id.optional(),
      jira_issue_key: z.string().optional(),
    }),
  })
  .meta({ id: 'Notification' })
export type UserNotification = z.output<typeof UserNotification>

/** What the event stream says: only that something is worth loading again. */
export type Hint =
  | { changed: 'project'; projectID: string }
  | { changed: 'notifications' }
  | { changed: 'everything' }
