// Turns events into deliveries: at most one for each event and channel.
import type { Context } from '../../../platform/context.ts'
import type { DomainEvent } from '../../../platform/events.ts'
import { inProjectsWith, subscriber } from '../../../platform/jobs.ts'
import { ISSUES } from '../../issues/relation/index.ts'
import { CAN_POST, queueDelivery, type Happening, type Subject } from './queue.ts'

const ANNOUNCED = [
  'issues.created',
  'issues.changed',
  'issues.exploited',
  'import.finished',
  'rule.applied',
] as const
type AnnouncedType = (typeof ANNOUNCED)[number]
type Announced = DomainEvent<AnnouncedType>

const all = (ids: string[], event: Happening) => ids.map((id): Subject => ({ id, event }))

/** One that was a draft at the time is announced when it is published. */
const readImported = (ctx: Context, importId: string, at: Date) => ctx.sql.query<Subject[]>`
  SELECT i.id, 'issue.' || CASE outcome WHEN 'closed' THEN 'fixed' ELSE outcome END AS event
  FROM imports JOIN import_outcomes o ON o."importId" = imports.id, unnest("issueIds") found (id), ${ISSUES} i
  WHERE imports.id = ${importId}::uuid AND state = 'done' AND i.id = found.id AND i.published <= ${at}
    AND (outcome IN ('reopened', 'closed') OR (outcome = 'created' AND NOT imports.draft))`

/** Reads the history, since the issues may have moved on. A move between two open statuses is left out. */
const readMoved = (ctx: Context, ids: string[], at: Date) => ctx.sql.query<Subject[]>`
  SELECT i.id, 'issue.' || coalesce(c.resolution::text, 'reopened') AS event
  FROM ${ISSUES} i, LATERAL (
    SELECT "oldValue", resolution FROM issue_changes
    WHERE "issueId" = i.id AND field = 'status' AND "oldValue" <> "newValue" AND at <= ${at}
    ORDER BY id DESC LIMIT 1
  ) c, statuses old
  WHERE i.id = ANY(${ids}::uuid[]) AND i.published <= ${at}
    AND old."projectId" = i."projectId" AND old.name = c."oldValue"
    AND old.resolution IS DISTINCT FROM c.resolution`

async function readSubjects(ctx: Context, event: Announced): Promise<Subject[]> {
  if (event.type === 'import.finished')
    return readImported(ctx, event.details.importId, new Date(event.at))
  if (event.type === 'issues.exploited') return all(event.details.issueIds, 'issue.exploited')
  if (event.type === 'rule.applied') return all(event.details.splitIds, 'issue.created')
  // One that was a draft at the time is announced when it is published.
  if (event.type === 'issues.created')
    return ctx.sql.query<Subject[]>`
      SELECT i.id, 'issue.created' AS event FROM ${ISSUES} i
      WHERE i.id = ANY(${event.details.issueIds}::uuid[]) AND NOT i.draft
        AND NOT EXISTS (SELECT FROM issue_changes WHERE "issueId" = i.id AND field = 'published')`

  const { issueIds, fields, publishedIds = issueIds, movedIds = issueIds } = event.details
  const published = new Set(fields.includes('draft') ? publishedIds : [])
  const moved = fields.includes('status') ? movedIds.filter((id) => !published.has(id)) : []
  return [
    ...all([...published], 'issue.created'),
    ...(await readMoved(ctx, moved, new Date(event.at))),
  ]
}

async function announce(ctx: Context, event: Announced) {
  const { id: cause, type, projectId } = event
  if (!projectId) return
  const channels = await ctx.db.channel.findMany({
    where: { projectId, ...CAN_POST, created: { lte: event.at } },
  })
  if (channels.length === 0) return
  const subjects = await readSubjects(ctx, event)
  for (const channel of channels) {
    await queueDelivery(ctx, channel, {
      cause,
      subjects: subjects.filter((subject) => channel.events.includes(subject.event)),
      ...(type === 'import.finished' && { event: type }),
    })
  }
}

/** An import is told of once, when it has finished, and not for each batch of its issues. So is a rule that splits. */
function isNews(event: Announced) {
  if (event.type === 'import.finished' || event.type === 'issues.exploited') return true
  if (event.type === 'rule.applied') return event.details.splitIds.length > 0
  if (event.origin === 'import') return false
  if (event.type === 'issues.created') return event.origin !== 'rule'
  return event.details.fields.some((field) => field === 'draft' || field === 'status')
}

export const announceToChannels = inProjectsWith(
  'channels',
  subscriber<AnnouncedType>('announce-to-channels', ANNOUNCED, announce, isNews),
)
