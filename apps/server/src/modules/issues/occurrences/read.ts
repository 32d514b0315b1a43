import {
  dayOf,
  OCCURRENCE_STATES,
  slaStateOf,
  type Asset,
  type Occurrence,
  type OccurrenceFilter,
  type OccurrenceQuery,
  type OccurrenceState,
  type SlaCalendar,
  type StoredDismissScope,
} from '@drydock/contracts'
import type { Context } from '../../../platform/context.ts'
import { PREPARED } from '../../../platform/database/prepared.ts'
import { allOf, containing, sql, type Sql } from '../../../platform/database/sql.ts'
import { notFound } from '../../../platform/errors.ts'
import { readCalendar } from '../../../platform/settings.ts'
import { countOccurrences, matchesAddress, matchesName, type IssueRow } from '../core/index.ts'
import { ISSUES, OCCURRENCES } from '../relation/index.ts'

export interface ListedOccurrence extends Pick<Occurrence, 'id' | 'source' | 'target' | 'finding'> {
  asset: Asset
  evidence: string | null
  state: OccurrenceState
  firstSeen: Date
  lastSeen: Date
  missingSince: Date | null
  notScanned: boolean
  completedDay: Date | null
  sla: Date | null
  status: string
  dismissScope: StoredDismissScope | null
  reopenOn: Date | null
}

/** Selects a `ListedOccurrence` from `OCCURRENCES o`. */
export const OCCURRENCE_COLUMNS = sql`
  o.id, o.source, o.target, o.finding, o.asset, o.evidence, o.state, o."firstSeen", o."lastSeen", o."missingSince",
  o."notScanned", o."completedDay", o.sla, o.status, o."dismissScope", o."reopenOn"`

export function presentOccurrence(row: ListedOccurrence, calendar: SlaCalendar): Occurrence {
  const { id, state, source, finding, status, lastSeen, missingSince } = row
  const sla = row.sla && dayOf(row.sla)
  const completedDay = row.completedDay && dayOf(row.completedDay)
  const resolution = state === 'open' ? null : state
  const scope = row.dismissScope ?? 'places'
  return {
    ...row.asset,
    evidence: row.evidence ?? undefined,
    id,
    state,
    source,
    target: row.target || null,
    finding,
    firstSeen: row.firstSeen.toISOString(),
    lastSeen: lastSeen.toISOString(),
    fixedOn: state === 'fixed' ? completedDay : null,
    sla,
    slaState: slaStateOf({ sla, completedDay, resolution }, calendar),
    dismissal:
      state === 'dismissed'
        ? { status, scope, reopenOn: row.reopenOn && dayOf(row.reopenOn) }
        : null,
    notScannedSince:
      state === 'open' && row.notScanned ? (missingSince ?? lastSeen).toISOString() : null,
    notReportedSince: state === 'fixed' ? null : (missingSince?.toISOString() ?? null),
  }
}

/** As `assetLabel` writes a place, so that what is on the screen can be searched for. */
const SEARCHED_TEXT = sql`concat_ws(' ',
  o.asset ->> 'component', o.asset ->> 'version',
  concat(coalesce(o.asset ->> 'hostname', o.asset ->> 'ip'), ':' || (o.asset ->> 'port'), o.asset ->> 'path', ':' || (o.asset ->> 'line')),
  o.asset ->> 'ip', o.asset ->> 'protocol', o.asset ->> 'optional', o.asset ->> 'fixedVersion', o.finding)`

/** The condition on `OCCURRENCES o`. */
export function matching(issueId: string, filter: OccurrenceFilter): Sql {
  const { state, q, ips, hostnames, ports, notScanned, exceptID } = filter
  const conditions = [
    sql`o."issueId" = ${issueId}::uuid`,
    state && sql`o.state = ANY(${state}::text[])`,
    q && sql`${SEARCHED_TEXT} ILIKE ${containing(q)}`,
    ips && matchesAddress(sql`o.asset ->> 'ip'`, ips),
    hostnames && matchesName(sql`o.asset ->> 'hostname'`, hostnames),
    ports && sql`o.asset ->> 'port' = ANY(${ports.map(String)}::text[])`,
    notScanned !== undefined && sql`(o."notScanned" AND o.state = 'open') = ${notScanned}`,
    exceptID && sql`o.id <> ALL(${exceptID}::uuid[])`,
  ]
  return allOf(conditions.flatMap((condition) => condition || []))
}

/** An issue knows how many it has in each state, so the usual page does not count thousands of rows. */
async function countMatching(ctx: Context, issueId: string, filter: OccurrenceFilter) {
  const { state = OCCURRENCE_STATES, ...others } = filter
  if (Object.values(others).some((value) => value !== undefined)) {
    const [{ total }] = await ctx.sql.query<[{ total: number }]>`
      SELECT count(*)::int AS total FROM ${OCCURRENCES} o WHERE ${matching(issueId, filter)}`
    return total
  }
  const [issue] = await ctx.sql.query<IssueRow[]>`
    ${PREPARED} SELECT resolution, "assetCount", "fixedCount", "dismissedCount" FROM ${ISSUES} i WHERE id = ${issueId}::uuid`
  const states: readonly OccurrenceState[] = state
  return issue ? states.reduce((sum, each) => sum + countOccurrences(issue)[each], 0) : 0
}

export async function listOccurrences(ctx: Context, issueId: string, query: OccurrenceQuery) {
  const { offset, limit, ...filter } = query
  // The inner order is the index's own. The planner takes an issue to have few places, and would sort them all.
  const rows = await ctx.sql.query<ListedOccurrence[]>`
    SELECT ${OCCURRENCE_COLUMNS} FROM (
      SELECT o.* FROM ${OCCURRENCES} o WHERE ${matching(issueId, filter)}
      ORDER BY o.position FETCH FIRST (${offset + limit}::bigint) ROWS WITH TIES
    ) o ORDER BY o.position, o.id OFFSET ${offset} LIMIT ${limit}`
  const isWhole = offset === 0 && rows.length < limit
  const total = isWhole ? rows.length : await countMatching(ctx, issueId, filter)
  const calendar = await readCalendar(ctx)
  const items = rows.map((row) => presentOccurrence(row, calendar))
  return { items, total, hasNext: offset + items.length < total }
}

export async function readOccurrence(ctx: Context, issueId: string, id: string) {
  const [row] = await ctx.sql.query<ListedOccurrence[]>`
    SELECT ${OCCURRENCE_COLUMNS} FROM ${OCCURRENCES} o WHERE o."issueId" = ${issueId}::uuid AND o.id = ${id}::uuid`
  if (!row) throw notFound('This issue has no such place.')
  return presentOccurrence(row, await readCalendar(ctx))
}
