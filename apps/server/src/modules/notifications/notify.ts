// Turns events into notifications: at most one for each event and person.
import type { NotificationTopic, NotificationType } from '@drydock/contracts'
import { actorOf } from '../../access/sessions.ts'
import { visibleIssues } from '../../access/visibility.ts'
import type { Prisma, User } from '../../generated/client.ts'
import type { Context } from '../../platform/context.ts'
import { PREPARED } from '../../platform/database/prepared.ts'
import type { DomainEvent } from '../../platform/events.ts'
import { subscriber } from '../../platform/jobs.ts'
import { ACTIVE_PEOPLE, deliver, type Notice } from './deliver.ts'

const NEWS = [
  'issues.created',
  'issues.changed',
  'issues.granted',
  'message.created',
  'import.finished',
  'user.created',
  'jira.comment_created',
  'jira.comment_updated',
  'jira.comment_deleted',
] as const

const JIRA_NEWS = {
  'jira.comment_created': ['CREATED_JIRA_COMMENT', 'CreatedJiraComment'],
  'jira.comment_updated': ['UPDATED_JIRA_COMMENT', 'UpdatedJiraComment'],
  'jira.comment_deleted': ['DELETED_JIRA_COMMENT', 'DeletedJiraComment'],
} as const

type NewsType = (typeof NEWS)[number]
type News = DomainEvent<NewsType>

const isJiraNews = (event: News): event is DomainEvent<keyof typeof JIRA_NEWS> =>
  event.type in JIRA_NEWS

function isNews(event: News): boolean {
  if (event.type === 'user.created') return event.details.state === 'PENDING'
  if (!event.projectId) return false
  if (event.type === 'import.finished') return true
  // An import is told of once, when it has finished.
  if (event.origin === 'import') return false
  return (
    event.type !== 'issues.changed' ||
    event.details.fields.some((field) => field === 'draft' || field === 'status')
  )
}

function audienceOf(event: News): Prisma.UserWhereInput {
  if (event.type === 'user.created') return { role: 'admin' }
  const projectId = event.projectId ?? undefined
  const members = { memberships: { some: { projectId } } }
  if (event.type === 'issues.granted') return { ...members, id: event.details.userId }
  if (event.type !== 'message.created' || !event.details.internal) return members
  return {
    OR: [
      { ...members, role: 'admin' },
      { memberships: { some: { projectId, level: { in: ['OWNER', 'EDITOR'] } } } },
    ],
  }
}

/** Those of the issues that the user can see, and that were no drafts at the time of the event. */
async function seenBy({ db }: Context, user: User, { at }: News, ids: string[]) {
  const rows = await db.$queryRaw<{ id: string }[]>`
    SELECT i.id FROM issues i
    WHERE i.id = ANY(${ids}::uuid[]) AND NOT i.draft AND i.published <= ${new Date(at)}
      AND ${visibleIssues(actorOf(user))}
    ORDER BY i.number`
  return rows.map(({ id }) => id)
}

async function statusAt({ db }: Context, issueId: string, at: string) {
  const [row] = await db.$queryRaw<{ name: string }[]>`
    ${PREPARED} SELECT coalesce(s."displayName", c."newValue") AS name
    FROM issue_changes c JOIN issues i ON i.id = c."issueId"
    LEFT JOIN statuses s ON s."projectId" = i."projectId" AND s.name = c."newValue"
    WHERE c."issueId" = ${issueId}::uuid AND c.field = 'status' AND c.at <= ${new Date(at)}
    ORDER BY c.id DESC LIMIT 1`
  return row?.name
}

async function importNotice(
  ctx: Context,
  user: User,
  event: DomainEvent<'import.finished'>,
): Promise<Notice | undefined> {
  async function seen(outcome: string) {
    const row = await ctx.db.importOutcome.findUnique({
      where: { importId_outcome: { importId: event.details.importId, outcome } },
    })
    return seenBy(ctx, user, event, row?.issueIds ?? [])
  }
  const created = await seen('created')
  const reopened = await seen('reopened')
  const closed = await seen('closed')
  const topics: NotificationTopic[] = []
  if (created.length > 0) topics.push('NewIssue')
  if (reopened.length + closed.length > 0) topics.push('IssueStatusChange')
  if (topics.length === 0) return undefined

  const issueIds = created.concat(reopened, closed)
  const imported = { created: created.length, reopened: reopened.length, closed: closed.length }
  return {
    eventType: created.length > 0 ? 'NEW_ISSUE' : 'ISSUE_STATUS_CHANGE',
    issueIds,
    facts: { topics, count: issueIds.length, imported },
  }
}

async function noticeFor(ctx: Context, user: User, event: News): Promise<Notice | undefined> {
  if (event.type === 'user.created')
    return {
      eventType: 'USER_PENDING',
      personId: event.details.userId,
      facts: { topics: ['UserPending'] },
    }
  if (event.type === 'import.finished') return importNotice(ctx, user, event)

  const ids = 'issueId' in event.details ? [event.details.issueId] : event.details.issueIds
  const issueIds = await seenBy(ctx, user, event, ids)
  const [firstId] = issueIds
  if (!firstId) return undefined
  const notice = (eventType: NotificationType, topics: NotificationTopic[], status?: string) => ({
    eventType,
    issueIds,
    facts: { topics, count: issueIds.length, status },
  })

  if (event.type === 'message.created') {
    const { messageId, mentionedIds } = event.details
    return mentionedIds.includes(user.id)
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
  return notice(
    'ISSUE_STATUS_CHANGE',
    ['IssueStatusChange'],
    await statusAt(ctx, firstId, event.at),
  )
}

async function tellAudience(ctx: Context, event: News) {
  const { id, at, projectId, actorId } = event
  const users = await ctx.db.user.findMany({ where: { ...audienceOf(event), ...ACTIVE_PEOPLE } })
  for (const user of users.filter((each) => each.id !== actorId)) {
    const notice = await noticeFor(ctx, user, event)
    if (notice)
      await deliver(ctx, user, id, new Date(at), { projectId, personId: actorId, ...notice })
  }
}

export const notify = subscriber<NewsType>('notify', NEWS, tellAudience, isNews)
