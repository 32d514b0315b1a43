import type { SlaDays } from '@drydock/contracts'
import { admins, event, members, readersOfIssue, readersOfIssues, staff } from './declare.ts'

type MessageDetails = { issueId: string; messageId: string; internal: boolean }

type IssueChanges = {
  issueIds: string[]
  fields: string[]
  /** Given where only some of the issues were published, or got another status. */
  publishedIds?: string[] | undefined
  movedIds?: string[] | undefined
}

type Acceptances = { issueIds: string[]; acceptanceIds: string[] }

const readersOfMessage = (details: MessageDetails) =>
  details.internal ? staff() : readersOfIssue(details)

export const issueEvents = {
  'issues.created': event<{ issueIds: string[] }>(readersOfIssues),
  'issues.changed': event<IssueChanges>(readersOfIssues),
  /** Who could see a deleted issue is no longer known. Those that go to the trash have `names`. */
  'issues.deleted': event<{ issueIds: string[]; numbers: number[]; names?: string[] }>(members),
  'issues.reprioritised': event<{ count: number }>(members),
  /** They have newly entered the catalogue of exploited vulnerabilities. */
  'issues.exploited': event<{ issueIds: string[] }>(readersOfIssues),
  'issues.restored': event<{ issueIds: string[] }>(readersOfIssues),
  /** Emitted while the merged issues still exist, so that what belongs to them can be moved. */
  'issues.merged': event<{ issueId: string; mergedIds: string[]; numbers: number[] }>(staff),
  'issues.split': event<{ issueId: string; newIssueId: string; count: number }>(staff),
  /** Without an issue, it is one of the report texts. */
  'revision.erased': event<{ issueId?: string; revision: string }>(staff),

  /** `userId` is who was asked, or null for every editor. */
  'review.requested': event<{ issueIds: string[]; userId: string | null }>(staff),
  /** `userId` is who had asked. */
  'review.answered': event<{ issueIds: string[]; userId: string | null; approved: boolean }>(staff),
  'issues.granted': event<{ issueIds: string[]; userId: string; level: string }>(readersOfIssues),
  'issues.revoked': event<{ issueIds: string[]; userId: string }>((details) => ({
    ...readersOfIssues(details),
    formerReaders: [details.userId],
  })),
  'issues.group_granted': event<{
    issueIds: string[]
    groupId: string
    name: string
    level: string
  }>(readersOfIssues),
  'issues.group_revoked': event<{ issueIds: string[]; groupId: string; name: string }>(
    readersOfIssues,
  ),

  'acceptances.requested': event<Acceptances & { kind: 'risk' | 'deadline' }>(readersOfIssues),
  'acceptances.answered': event<
    Acceptances & { outcome: 'approved' | 'refused' | 'upheld' | 'revoked' }
  >(readersOfIssues),
  'acceptances.withdrawn': event<Acceptances>(readersOfIssues),
  'acceptances.ending': event<Acceptances>(readersOfIssues),
  'acceptances.review_due': event<Acceptances>(readersOfIssues),
  'acceptances.exported': event<{ count: number }>(admins),

  'hosts.changed': event<{ count: number; hosts: string[]; retired: boolean | undefined }>(members),

  'file.uploaded': event<{ fileId: string }>(staff),
  'attachments.replaced': event<{ issueId: string; fileIds: string[] }>(readersOfIssue),
  'attachments.added': event<{ issueId: string; fileIds: string[] }>(readersOfIssue),
  'attachments.removed': event<{ issueId: string; fileIds: string[] }>(readersOfIssue),

  'message.created': event<MessageDetails & { mentionedIds: string[] }>(readersOfMessage),
  'message.file_added': event<MessageDetails & { fileId: string }>(readersOfMessage),
  'message.deleted': event<MessageDetails & { sourceType?: string | null }>(readersOfMessage),

  'issue_schema.changed': event<{ customFields: string[] }>(members),

  'feed.loaded': event<{ feed: string; entries: number }>(admins),
  'feed_downloads.changed': event<{ enabled: boolean }>(admins),

  'sla.changed': event<{ days: SlaDays; recalculated: number }>(members),
}
