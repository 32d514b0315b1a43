import type { Asset, Day, IssueData, Resolution, Score, SlaState } from '@drydock/contracts'
import { slaStateOf } from '@drydock/contracts'
import type { Context } from '../../platform/context.ts'
import { sql, type Sql } from '../../platform/database/sql.ts'
import { readCalendar } from '../../platform/settings.ts'

const BATCH_SIZE = 500

export interface ExportRow {
  id: string
  projectId: string
  project: string
  number: number
  name: string
  status: string
  resolution: Resolution | null
  totalScore: Score | null
  criticalityScore: Score | null
  probabilityScore: Score | null
  cvssScore: number | null
  cvssVector: string | null
  found: Day
  updated: Day
  completedDay: Day | null
  sla: Day | null
  slaState: SlaState
  tags: string[]
  ips: string[]
  hostnames: string[]
  ports: number[]
  source: string | null
  ruleId: string | null
  assignees: string[]
  data: IssueData & Record<string, unknown>
  assets: Asset[]
}

/**
 * The issues of a set in batches, by key, so that no connection is held while the client reads.
 * Each batch comes as one JSON text, which is much quicker to read than typed columns.
 */
export async function* readRows(ctx: Context, where: Sql, batchSize = BATCH_SIZE) {
  const calendar = await readCalendar(ctx)
  const dayOf = (instant: Sql) => sql`(${instant} AT TIME ZONE ${calendar.timezone}::text)::date`
  let last: ExportRow | undefined
  do {
    const after = last
      ? sql`(i."projectId", i.number) > (${last.projectId}::uuid, ${last.number})`
      : sql`TRUE`
    const [batch] = await ctx.db.$queryRaw<{ json: string | null }[]>`
      SELECT json_agg(exported ORDER BY "projectId", number)::text AS json FROM (
        SELECT i.id, i."projectId", p.name AS project, i.number, i.name, s."displayName" AS status, i.resolution,
          i."totalScore", i."criticalityScore", i."probabilityScore", i."cvssScore", i."cvssVector",
          coalesce(i."discoveredAt", ${dayOf(sql`coalesce(i.published, i.created)`)}) AS found,
          ${dayOf(sql`i.updated`)} AS updated, i."completedDay", i.sla,
          i.tags, i.ips, i.hostnames, i.ports, i.source, i."ruleId", c.data, c.assets,
          ARRAY(SELECT u.login FROM grants g JOIN users u ON u.id = g."userId" WHERE g."issueId" = i.id ORDER BY 1) AS assignees
        FROM (
          SELECT * FROM issues i WHERE ${where} AND ${after} ORDER BY i."projectId", i.number LIMIT ${batchSize}
        ) i
        JOIN projects p ON p.id = i."projectId"
        JOIN statuses s ON s."projectId" = i."projectId" AND s.name = i.status,
        -- The limit keeps the planner from scanning all contents for each batch.
        LATERAL (SELECT data - 'requests' AS data, assets FROM issue_contents WHERE "issueId" = i.id LIMIT 1) c
      ) exported`
    const rows = JSON.parse(batch?.json ?? '[]') as ExportRow[]
    for (const row of rows) row.slaState = slaStateOf(row, calendar)
    if (rows.length > 0) yield rows
    last = rows[batchSize - 1]
  } while (last)
}
