import type { ValueChange } from '@drydock/contracts'
import { distinct } from '../collections.ts'
import type { Context } from '../context.ts'
import { PREPARED } from '../database/prepared.ts'
import { sql } from '../database/sql.ts'
import { cutLists, MOST_LISTED } from './lists.ts'
import { summarise } from './values.ts'

interface Happening {
  id: string
  at: string
  type: string
  actorId: string | null
  projectId: string | null
  details: object
}

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g

/** The log is searched by user, so its lists of people are never cut. */
const PEOPLE = ['userIds', 'members', 'revoked', 'added', 'removed']

/** The first ids in these values, wherever they stand. */
export const idsIn = (...values: unknown[]): string[] =>
  distinct(JSON.stringify(values).match(UUID) ?? []).slice(0, 2 * MOST_LISTED)

/** A list of issues that is cut short is still complete by their numbers, as in "1-3, 7", which take little room. */
function numberRangesOf({ issueIds = [], numbers }: { issueIds?: string[]; numbers?: number[] }) {
  const all = numbers ? sql`${numbers}::int[]` : sql`issue_numbers(${issueIds}::uuid[])`
  return sql`jsonb_build_object('issueNumbers', (
    SELECT coalesce(string_agg(concat_ws('-', low, nullif(high, low)), ', ' ORDER BY low), '') FROM (
      SELECT min(number) AS low, max(number) AS high
      FROM (SELECT number, number - dense_rank() OVER (ORDER BY number) AS run FROM unnest(${all}) number) ranked
      GROUP BY run
    ) runs))`
}

export async function writeRecord(ctx: Context, event: Happening, valueChanges: ValueChange[]) {
  const { id, at, type, actorId, projectId } = event
  const { actor, origin, address } = ctx
  const login = actor.kind === 'user' ? actor.login : null

  const { details, omitted } = cutLists(event.details, MOST_LISTED, PEOPLE)
  const lacksIssues = omitted.numbers || (omitted.issueIds && details.issueIds)
  const ranges = lacksIssues ? numberRangesOf(event.details) : sql`'{}'::jsonb`
  const changes = summarise(valueChanges)

  await ctx.sql.execute`
    ${PREPARED} INSERT INTO audit_records
      (id, at, type, origin, "actorId", "actorLogin", address, "projectId", details, omitted, changes, names)
    VALUES (${id}, ${at}, ${type}, ${origin}, ${actorId}, ${login}, ${address}, ${projectId},
      ${JSON.stringify(details)}::jsonb || ${ranges},
      nullif(${JSON.stringify(omitted)}::jsonb, '{}'), nullif(${JSON.stringify(changes)}::jsonb, '[]'),
      audit_names(${idsIn(projectId, changes, details)}::uuid[]))`
}
