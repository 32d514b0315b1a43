// Turns events into notifications: at most one for each event and person.
import type { NotificationTopic, NotificationType } from '@drydock/contracts'
import type { Context } from '../../platform/context.ts'
import type { DomainEvent } from '../../platform/events.ts'
import { subscriber } from '../../platform/jobs.ts'
import { readAudience, type Listener } from './audience.ts'
import { deliver, type Notice } from './deliver.ts'
import { isNews, NEWS, type News, type NewsType } from './news.ts'

const JIRA_NEWS = {
  'jira.comment_created': ['CREATED_JIRA_COMMENT', 'CreatedJiraComment'],
  'jira.comment_updated': ['UPDATED_JIRA_COMMENT', 'UpdatedJiraComment'],
  'jira.comment_deleted': ['DELETED_JIRA_COMMENT', 'DeletedJiraComment'],
} as const

const isJiraNews = (event: News): event is DomainEvent<keyof typeof JIRA_NEWS> =>
  event.type in JIRA_NEWS

function importNotice({ count, created, reopened, closed, issueIds }: Listener): Notice {
  const topics: NotificationTopic[] = []
  if (created > 0) topics.push('NewIssue')
  if (reopened + closed > 0) topics.push('IssueStatusChange')
  return {
    eventType: created > 0 ? 'NEW_ISSUE' : 'ISSUE_STATUS_CHANGE',
    issueIds,
    facts: { topics, count, imported: { created, reopened, closed } },
  }
}

function noticeFor(listener: Listener, event: News): Notice | undefined {
  if (event.type === 'user.created')
    return {
      eventType: 'USER_PENDING',
      personId: event.details.userId,
      facts: { topics: ['UserPending'] },
    }
  if (event.type === 'ldap.group_missing')
    return {
      eventType: 'LDAP_GROUP_MISSING',
      facts: { topics: ['LdapGroupMissing'], group: event.details },
    }
  const { count, issueIds } = listener
  if (count === 0) return undefined
  if (event.type === 'import.finished') return importNotice(listener)

  const notice = (eventType: NotificationType, topics: NotificationTopic[], status?: string) => ({
    eventType,
    issueIds,
    facts: { topics, count, status },
  })

  if (event.type === 'message.created') {
    const { messageId, mentionedIds } = event.details
    return mentionedIds.includes(listener.id)
      ? { ...notice('MENTION', ['Mention', 'NewIssueChatMessage']), messageId }
      : { ...notice('NEW_CHAT_MESSAGE', ['NewIssueChatMessage']), messageId }
  }
  if (isJiraNews(event)) {
    const [eventType, topic] = JIRA_NEWS[event.type]
    return { eventType, issueIds, facts: { topics: [topic], taskKey: event.details.taskKey } }
  }
  if (event.type === 'issues.granted') return notice('ISSUE_ASSIGNED', ['IssueAssigned'])
  if (event.type === 'issues.created' || event.details.fields.includes('draft'))
    return notice('NEW_ISSUE', ['NewIssue'])
  return notice('ISSUE_STATUS_CHANGE', ['IssueStatusChange'], listener.status ?? undefined)
}

async function tellAudience(ctx: Context, event: News) {
  const { id, at, projectId, actorId } = event
  const deliveries = (await readAudience(ctx, event)).flatMap((recipient) => {
    const notice = noticeFor(recipient, event)
    return notice ? [{ recipient, notice: { projectId, personId: actorId, ...notice } }] : []
  })
  await deliver(ctx, { cause: id, created: new Date(at) }, deliveries)
}

export const notify = subscriber<NewsType>('notify', NEWS, tellAudience, isNews)
