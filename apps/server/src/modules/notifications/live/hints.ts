// Decides who hears of a change, by their rights at that moment.
import type { Hint } from '@drydock/contracts'
import { isAuditor, isUnrestricted, projectAbilities } from '../../../access/policy.ts'
import { VISIBLE_TO_EACH_USER } from '../../../access/visibility.ts'
import { distinct, groupBy } from '../../../platform/collections.ts'
import type { Services, UserActor } from '../../../platform/context.ts'
import { sql } from '../../../platform/database/sql.ts'
import type { Audience } from '../../../platform/event-types/declare.ts'
import { audienceOf } from '../../../platform/event-types/index.ts'
import type { DomainEvent } from '../../../platform/events.ts'
import type { Signal } from '../../../platform/signals.ts'
import { ISSUES } from '../../issues/relation/index.ts'

export interface Addressed {
  hint: Hint
  userIds: string[]
}

/** The record of a bulk change has only its first ids, and all of its issues as ranges: "1-3, 7". */
const WITH_ALL_ISSUES = sql`CASE WHEN details ->> 'issueNumbers' IS NULL THEN details ELSE
  details || jsonb_build_object('issueIds', ARRAY(
    SELECT i.id FROM string_to_table(details ->> 'issueNumbers', ', ') run JOIN ${ISSUES} i
      ON i."projectId" = r."projectId" AND i.number BETWEEN split_part(run, '-', 1)::int AND split_part(run, '-', -1)::int
  )) END`

async function loadEvents(ctx: Services, signals: Signal[]) {
  const ids = signals.flatMap((signal) => (signal.kind === 'event' ? signal.recordId : []))
  if (ids.length === 0) return []
  return ctx.sql.query<DomainEvent[]>`
    SELECT type, "projectId", ${WITH_ALL_ISSUES} AS details FROM audit_records r WHERE id = ANY(${ids}::uuid[])`
}

async function readersAmong(ctx: Services, userIds: string[], issueIds: string[]) {
  if (userIds.length === 0 || issueIds.length === 0) return []
  const rows = await ctx.sql.query<{ id: string }[]>`
    SELECT u.id FROM users u WHERE u.id = ANY(${userIds}::uuid[])
      AND EXISTS (SELECT FROM ${ISSUES} i WHERE i.id = ANY(${issueIds}::uuid[]) AND ${VISIBLE_TO_EACH_USER})`
  return rows.map(({ id }) => id)
}

/** Those of `people` who are in any of a project's audiences. */
async function hearersOf(
  ctx: Services,
  projectId: string,
  audiences: Audience[],
  people: UserActor[],
) {
  const members = await ctx.db.member.findMany({ where: { projectId } })
  const levels = new Map(members.map(({ userId, level }) => [userId, level]))
  for (const { id } of people.filter(isAuditor)) levels.set(id, 'READONLY')
  const kinds = new Set(audiences.map(({ to }) => to))
  const formerReaders = new Set(audiences.flatMap((audience) => audience.formerReaders ?? []))

  function hearsAnyway(person: UserActor) {
    if (isUnrestricted(person) || formerReaders.has(person.id)) return true
    const level = levels.get(person.id)
    if (!level) return false
    return (
      kinds.has('members') || (kinds.has('staff') && projectAbilities(person, level).viewInternal)
    )
  }

  const mayRead = people.filter((person) => !hearsAnyway(person) && levels.has(person.id))
  const issueIds = distinct(
    audiences.flatMap((each) => (each.to === 'readers' ? each.issueIds : [])),
  )
  return [
    ...idsOf(people.filter(hearsAnyway)),
    ...(await readersAmong(ctx, idsOf(mayRead), issueIds)),
  ]
}

const idsOf = (people: UserActor[]) => people.map(({ id }) => id)

/** Each hint that these signals call for, once. */
export async function hintsOf(
  ctx: Services,
  signals: Signal[],
  people: UserActor[],
): Promise<Addressed[]> {
  const events = await loadEvents(ctx, signals)
  const hints: Addressed[] = []
  for (const [projectId, ofProject] of groupBy(events, (event) => event.projectId)) {
    if (!projectId) continue
    const audiences = ofProject.map(({ type, details }) => audienceOf(type, details))
    const userIds = await hearersOf(ctx, projectId, audiences, people)
    hints.push({ hint: { changed: 'project', projectID: projectId }, userIds })
  }

  const notified = signals.flatMap((signal) =>
    signal.kind === 'notifications' ? signal.userId : [],
  )
  const withNewRole = events.flatMap(({ type, details }) =>
    type === 'user.role_changed' ? details.userId : [],
  )
  const hasGap = signals.some(({ kind }) => kind === 'gap')
  return [
    ...hints,
    { hint: { changed: 'notifications' }, userIds: distinct(notified) },
    { hint: { changed: 'everything' }, userIds: hasGap ? idsOf(people) : distinct(withNewRole) },
  ]
}
