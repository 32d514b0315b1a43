import {
  slaStateOf,
  type Asset,
  type Day,
  type IssueData,
  type Resolution,
  type Score,
  type SlaState,
} from '@drydock/contracts'
import type { Context } from '../../platform/context.ts'
import { sql, type Sql } from '../../platform/database/sql.ts'
import { readCalendar, type Calendar } from '../../platform/settings.ts'

const BATCH_SIZE = 500

export interface ExportRow {
  id: string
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

/** The batch comes as one JSON text, which is much quicker to read than typed columns. */
async function readBatch({ db }: Context, where: Sql, size: number, { timezone }: Calendar) {
  const dayOf = (instant: Sql) => sql`(${instant} AT TIME ZONE ${timezone}::text)::date`
  const [batch] = await db.$queryRaw<{ json: string | null }[]>`
    SELECT json_agg(exported)::text AS json FROM (
      SELECT i.id, i.number, i.name, s."displayName" AS status, i.resolution,
        i."totalScore", i."criticalityScore", i."probabilityScore", i."cvssScore", i."cvssVector",
        coalesce(i."discoveredAt", ${dayOf(sql`coalesce(i.published, i.created)`)}) AS found,
        ${dayOf(sql`i.updated`)} AS updated, i."completedDay", i.sla,
        i.tags, i.ips, i.hostnames, i.ports, i.source, i."ruleId", c.data, c.assets,
        ARRAY(SELECT (SELECT login FROM users WHERE id = "userId") FROM grants WHERE "issueId" = i.id) AS assignees
      FROM (SELECT * FROM issues i WHERE ${where} ORDER BY i.number LIMIT ${size}) i
      JOIN statuses s ON s."projectId" = i."projectId" AND s.name = i.status,
      -- The limit keeps the planner from scanning all contents for each batch.
      LATERAL (SELECT data - 'requests' AS data, assets FROM issue_contents WHERE "issueId" = i.id LIMIT 1) c
    ) exported`
  return (JSON.parse(batch?.json ?? '[]') as ExportRow[]).toSorted((a, b) => a.number - b.number)
}

/** The issues of a set in batches, by key, so that no connection is held while the client reads. */
export async function* readRows(ctx: Context, where: Sql, batchSize = BATCH_SIZE) {
  const calendar = await readCalendar(ctx)
  const projects = await ctx.db.$queryRaw<{ id: string; name: string }[]>`
    SELECT id, name FROM projects WHERE id IN (SELECT i."projectId" FROM issues i WHERE ${where}) ORDER BY name, id`

  for (const { id, name } of projects) {
    const readAfter = (number: number) =>
      readBatch(
        ctx,
        sql`${where} AND i."projectId" = ${id}::uuid AND i.number > ${number}`,
        batchSize,
        calendar,
      )

    let next: Promise<ExportRow[]> | undefined = readAfter(0)
    while (next) {
      const rows: ExportRow[] = await next
      // The database reads on while this batch is written. Its failure is met at the await above.
      const last = rows[batchSize - 1]
      next = last && readAfter(last.number)
      next?.catch(() => {})
      for (const row of rows)
        Object.assign(row, { project: name, slaState: slaStateOf(row, calendar) })
      if (rows.length > 0) yield rows
    }
  }
}
