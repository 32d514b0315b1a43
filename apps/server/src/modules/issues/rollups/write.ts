// The issue commands call these in their transaction, with the issues locked.
import type { Issue } from '../../../generated/client.ts'
import { groupBy } from '../../../platform/collections.ts'
import type { Services } from '../../../platform/context.ts'
import { PREPARED } from '../../../platform/database/prepared.ts'
import { ROLLUPS } from './tables.ts'

interface Edit {
  before: Issue
  row: Issue
}

/** Only the history of `replayed` is counted. */
async function rollUp(ctx: Services, weight: 1 | -1, ids: string[], replayed = ids) {
  if (ids.length === 0) return
  await ctx.sql
    .execute`${PREPARED} SELECT roll_up(${ids}::uuid[], ${replayed}::uuid[], ${weight}::int)`
}

export const addToRollups = (services: Services, ids: string[]) => rollUp(services, 1, ids)

export const takeFromRollups = (services: Services, ids: string[]) => rollUp(services, -1, ids)

/** Counts these issues as `write` leaves them, in place of how they were. */
async function rollingUp(
  services: Services,
  ids: string[],
  write: () => Promise<unknown>,
  replayed: string[],
) {
  await rollUp(services, -1, ids, replayed)
  await write()
  await rollUp(services, 1, ids, replayed)
}

const differ = (a: Date | null, b: Date | null) => a?.getTime() !== b?.getTime()

/** Whether an edit changes what `moves_by_issue` makes of the issue's earlier history. */
const rewritesHistory = ({ before, row }: Edit) =>
  before.draft ||
  differ(before.discoveredAt, row.discoveredAt) ||
  (row.discoveredAt !== null && differ(before.completedDay, row.completedDay))

const isMove = ({ before, row }: Edit) =>
  before.resolution !== row.resolution || before.totalScore !== row.totalScore

async function addMoves(ctx: Services, edits: Edit[]) {
  const moves = edits.map(({ before, row }) => ({
    projectId: row.projectId,
    at: row.updated,
    oldResolution: before.resolution,
    oldScore: before.totalScore,
    resolution: row.resolution,
    score: row.totalScore,
  }))
  const counted = [...groupBy(moves, (move) => JSON.stringify(move)).values()].map((alike) => ({
    ...alike[0],
    count: alike.length,
  }))
  if (counted.length === 0) return
  await ctx.sql.execute`
    ${PREPARED} INSERT INTO issue_moves ("projectId", at, "isFirst", "oldResolution", "oldScore", resolution, score, count)
    SELECT "projectId", quarter_hour(at), FALSE, "oldResolution", "oldScore", resolution, score, count
    FROM jsonb_populate_recordset(NULL::issue_moves, ${JSON.stringify(counted)}::jsonb)`
}

/** Most edits only add one step to an issue's history. Those are counted without reading the rest of it. */
export async function rollingUpEdits(
  services: Services,
  edits: Edit[],
  write: () => Promise<unknown>,
) {
  const idsOf = (some: Edit[]) => some.map(({ row }) => row.id)
  await rollingUp(services, idsOf(edits), write, idsOf(edits.filter(rewritesHistory)))
  await addMoves(
    services,
    edits.filter((edit) => isMove(edit) && !rewritesHistory(edit)),
  )
}

export async function dropRollups(ctx: Services, projectId: string) {
  for (const { table } of Object.values(ROLLUPS))
    await ctx.sql.execute`DELETE FROM ${table} WHERE "projectId" = ${projectId}::uuid`
}
