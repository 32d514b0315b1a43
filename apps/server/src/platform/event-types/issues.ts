import type { SlaDays } from '@drydock/contracts'
import { event, members, readersOfIssue, readersOfIssues, staff } from './declare.ts'

type MessageDetails = { issueId: string; messageId: string; internal: boolean }

type IssueChanges = {
  issueIds: string[]
  fields: string[]
  /** Given where only some of the issues were published, or got another status. */
  publishedIds?: string[] | undefined
  movedIds?: string[] | undefined
}

const readersOfMessage = (details: MessageDetails) =>
  details.internal ? staff() : readersOfIssue(details)

export const issueEvents = {
  'issues.created': event<{ issueIds: string[] }>(readersOfIssues),
  'issues.changed': event<IssueChanges>(readersOfIssues),
  /** Who could see a deleted issue is no longer known. */
  'issues.deleted': event<{ issueIds: string[]; numbers: number[] }>(members),

  'issues.granted': event<{ issueIds: string[]; userId: string; level: string }>(readersOfIssues),
  'issues.revoked': event<{ issueIds: string[]; userId: string }>((details) => ({
    ...readersOfIssues(details),
    formerReaders: [details.userId],
  })),

  'file.uploaded': event<{ fileId: string }>(staff),
  'attachments.added': event<{ issueId: string; fileIds: string[] }>(readersOfIssue),
  'attachments.removed': event<{ issueId: string; fileIds: string[] }>(readersOfIssue),

  'message.created': event<MessageDetails & { mentionedIds: string[] }>(readersOfMessage),
  'message.file_added': event<MessageDetails & { fileId: string }>(readersOfMessage),
  'message.deleted': event<MessageDetails & { sourceType?: string | null }>(readersOfMessage),

  'issue_schema.changed': event<{ customFields: string[] }>(members),

  'sla.changed': event<{ days: SlaDays; recalculated: number }>(members),
}
