// The events that notify people: whom each tells, of which issues, and with what notice.
import type { NotificationTopic, NotificationType } from '@drydock/contracts'
import { distinct } from '../../../platform/collections.ts'
import type { EventType } from '../../../platform/event-types/index.ts'
import type { DomainEvent } from '../../../platform/events.ts'
import { askers, deciders, involved } from './acceptance-readers.ts'
import type { Listener, Recipients } from './audience.ts'
import type { Notice } from './deliver.ts'

export interface Trigger<Type extends EventType> {
  /** Undefined where nobody is told. */
  recipients: (event: DomainEvent<Type>) => Recipients | undefined
  notice: (listener: Listener, event: DomainEvent<Type>) => Notice
}

const aboutIssues = (
  eventType: NotificationType,
  topics: NotificationTopic[],
  { count, issueIds }: Listener,
  facts: Partial<Notice['facts']> = {},
): Notice => ({ eventType, issueIds, facts: { topics, count, ...facts } })

const jiraComment = (
  eventType: NotificationType,
  topic: NotificationTopic,
): Trigger<'jira.comment_created' | 'jira.comment_updated' | 'jira.comment_deleted'> => ({
  recipients: ({ details }) => ({ to: 'readers', issueIds: [details.issueId] }),
  notice: (listener, { details: { taskKey } }) =>
    aboutIssues(eventType, [topic], listener, { taskKey }),
})

const staffReading = (details: { issueIds: string[]; userId: string | null }): Recipients => ({
  to: 'readers',
  issueIds: details.issueIds,
  only: details.userId ?? undefined,
  staffOnly: true,
  draftsFor: 'staff',
})

export type NotifyingType =
  | 'issues.created'
  | 'issues.changed'
  | 'issues.granted'
  | 'issues.group_granted'
  | 'issues.exploited'
  | 'acceptances.requested'
  | 'acceptances.answered'
  | 'acceptances.ending'
  | 'acceptances.review_due'
  | 'message.created'
  | 'review.requested'
  | 'review.answered'
  | 'import.finished'
  | 'rule.applied'
  | 'rule.stopped'
  | 'user.created'
  | 'ldap.group_missing'
  | 'backup.failed'
  | 'connection.refused'
  | 'source.late'
  | 'report.version_created'
  | 'report.version_shared'
  | 'jira.comment_created'
  | 'jira.comment_updated'
  | 'jira.comment_deleted'

// An import is told of once, when it has finished, and not for each batch of its issues. So is a rule that splits.
export const TRIGGERS: { [Type in NotifyingType]: Trigger<Type> } = {
  'issues.created': {
    recipients: ({ origin, details: { issueIds } }) =>
      origin === 'import' || origin === 'rule' ? undefined : { to: 'readers', issueIds },
    notice: (listener) => aboutIssues('NEW_ISSUE', ['NewIssue'], listener),
  },

  'issues.changed': {
    recipients({ origin, details: { issueIds, fields, publishedIds, movedIds } }) {
      const createdIds = fields.includes('draft') ? (publishedIds ?? issueIds) : []
      const others = fields.includes('status') ? (movedIds ?? issueIds) : []
      const told = distinct([...createdIds, ...others])
      if (origin === 'import' || told.length === 0) return undefined
      return { to: 'readers', issueIds: told, createdIds }
    },
    notice: (listener) =>
      listener.created > 0
        ? aboutIssues('NEW_ISSUE', ['NewIssue'], listener, { count: listener.created })
        : aboutIssues('ISSUE_STATUS_CHANGE', ['IssueStatusChange'], listener, {
            status: listener.status ?? undefined,
          }),
  },

  'issues.granted': {
    recipients: ({ details: { issueIds, userId } }) => ({
      to: 'readers',
      issueIds,
      only: userId,
      draftsFor: 'staff',
    }),
    notice: (listener) => aboutIssues('ISSUE_ASSIGNED', ['IssueAssigned'], listener),
  },

  'issues.group_granted': {
    recipients: ({ details: { issueIds, groupId } }) => ({
      to: 'readers',
      issueIds,
      onlyGroup: groupId,
      draftsFor: 'staff',
    }),
    notice: (listener) => aboutIssues('ISSUE_ASSIGNED', ['IssueAssigned'], listener),
  },

  'issues.exploited': {
    recipients: ({ details: { issueIds } }) => ({ to: 'readers', issueIds }),
    notice: (listener) => aboutIssues('ISSUE_EXPLOITED', ['IssueExploited'], listener),
  },

  'acceptances.requested': {
    recipients: deciders,
    notice: (listener, { details }) =>
      aboutIssues('ACCEPTANCE_REQUESTED', ['AcceptanceRequested'], listener, {
        request: details.kind,
      }),
  },

  'acceptances.answered': {
    recipients: askers,
    notice: (listener, { details }) =>
      aboutIssues('ACCEPTANCE_ANSWERED', ['AcceptanceAnswered'], listener, {
        answer: details.outcome,
      }),
  },

  'acceptances.ending': {
    recipients: involved,
    notice: (listener) => aboutIssues('ACCEPTANCE_ENDING', ['AcceptanceEnding'], listener),
  },

  'acceptances.review_due': {
    recipients: deciders,
    notice: (listener) => aboutIssues('ACCEPTANCE_REVIEW', ['AcceptanceRequested'], listener),
  },

  'message.created': {
    recipients: ({ details: { issueId, internal, mentionedIds } }) => ({
      to: 'readers',
      issueIds: [issueId],
      staffOnly: internal,
      draftsFor: mentionedIds,
    }),
    notice: (listener, { details: { messageId, mentionedIds } }) => ({
      messageId,
      ...(mentionedIds.includes(listener.id)
        ? aboutIssues('MENTION', ['Mention', 'NewIssueChatMessage'], listener)
        : aboutIssues('NEW_CHAT_MESSAGE', ['NewIssueChatMessage'], listener)),
    }),
  },

  'review.requested': {
    recipients: ({ details }) => staffReading(details),
    notice: (listener) => aboutIssues('REVIEW_REQUESTED', ['Review'], listener),
  },

  'review.answered': {
    recipients: ({ details }) => (details.userId ? staffReading(details) : undefined),
    notice: (listener, { details: { approved } }) =>
      aboutIssues('REVIEW_ANSWERED', ['Review'], listener, { approved }),
  },

  'import.finished': {
    recipients: ({ details: { importId } }) => ({ to: 'readersOfImport', importId }),
    notice(listener) {
      const { created, reopened, closed } = listener
      const topics: NotificationTopic[] = []
      if (created > 0) topics.push('NewIssue')
      if (reopened + closed > 0) topics.push('IssueStatusChange')
      const eventType = created > 0 ? 'NEW_ISSUE' : 'ISSUE_STATUS_CHANGE'
      return aboutIssues(eventType, topics, listener, { imported: { created, reopened, closed } })
    },
  },

  'rule.applied': {
    recipients: ({ details: { splitIds } }) =>
      splitIds.length > 0 ? { to: 'readers', issueIds: splitIds } : undefined,
    notice: (listener) => aboutIssues('NEW_ISSUE', ['NewIssue'], listener),
  },

  'rule.stopped': {
    recipients: ({ projectId }) => ({ to: projectId ? 'owner' : 'admins' }),
    notice: () => ({
      eventType: 'RULE_NEEDS_ATTENTION',
      facts: { topics: ['RuleNeedsAttention'] },
    }),
  },

  'user.created': {
    recipients: ({ details }) => (details.state === 'PENDING' ? { to: 'admins' } : undefined),
    notice: (_, { details }) => ({
      eventType: 'USER_PENDING',
      personId: details.userId,
      facts: { topics: ['UserPending'] },
    }),
  },

  'ldap.group_missing': {
    recipients: () => ({ to: 'admins' }),
    notice: (_, { details }) => ({
      eventType: 'LDAP_GROUP_MISSING',
      facts: { topics: ['LdapGroupMissing'], group: details },
    }),
  },

  'backup.failed': {
    recipients: () => ({ to: 'admins' }),
    notice: () => ({ eventType: 'BACKUP_FAILED', facts: { topics: ['BackupFailed'] } }),
  },

  'connection.refused': {
    recipients: () => ({ to: 'owner' }),
    notice: () => ({
      eventType: 'LINKED_PROJECT_REFUSED',
      facts: { topics: ['LinkedProjectRefused'] },
    }),
  },

  'report.version_created': {
    recipients: ({ origin }) => (origin === 'peer' ? { to: 'staff' } : undefined),
    notice: () => ({ eventType: 'REPORT_DELIVERED', facts: { topics: ['ReportDelivered'] } }),
  },

  'report.version_shared': {
    recipients: ({ details }) => ({ to: 'members', userIds: details.added }),
    notice: () => ({ eventType: 'REPORT_DELIVERED', facts: { topics: ['ReportDelivered'] } }),
  },

  'source.late': {
    recipients: () => ({ to: 'staff' }),
    notice: (_, { details }) => ({
      eventType: 'SOURCE_LATE',
      facts: { topics: ['SourceLate'], late: details },
    }),
  },

  'jira.comment_created': jiraComment('CREATED_JIRA_COMMENT', 'CreatedJiraComment'),
  'jira.comment_updated': jiraComment('UPDATED_JIRA_COMMENT', 'UpdatedJiraComment'),
  'jira.comment_deleted': jiraComment('DELETED_JIRA_COMMENT', 'DeletedJiraComment'),
}
