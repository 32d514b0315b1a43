// Whatever writes to `issues` or `issue_changes` calls these in its transaction, with the issues locked.
import type { Services } from '../../platform/context.ts'
import { ROLLUPS } from './tables.ts'

async function rollUp({ db }: Services, ids: string[], weight: 1 | -1) {
  if (ids.length > 0) await db.$executeRaw`SELECT roll_up(${ids}::uuid[], ${weight}::int)`
}

export const addToRollups = (services: Services, ids: string[]) => rollUp(services, ids, 1)

export const takeFromRollups = (services: Services, ids: string[]) => rollUp(services, ids, -1)

/** Counts these issues as `write` leaves them, in place of how they were. */
export async function rollingUp(services: Services, ids: string[], write: () => Promise<unknown>) {
  await takeFromRollups(services, ids)
  await write()
  await addToRollups(services, ids)
}

/** Call it after the status is renamed, which waits for the changes that are under way. */
export async function renameInRollups(
  { db }: Services,
  projectId: string,
  oldName: string,
  newName: string,
) {
  await db.$executeRaw`
    INSERT INTO issue_counts ("projectId", status, resolution, "totalScore", sla, "completedDay", "discoveredAt", published, count)
    SELECT "projectId", renamed.name, resolution, "totalScore", sla, "completedDay", "discoveredAt", published, weight * count
    FROM issue_counts, (VALUES (${oldName}::text, -1), (${newName}::text, 1)) renamed (name, weight)
    WHERE "projectId" = ${projectId}::uuid AND status = ${oldName}`
}

export async function dropRollups({ db }: Services, projectId: string) {
  for (const { table } of Object.values(ROLLUPS))
    await db.$executeRaw`DELETE FROM ${table} WHERE "projectId" = ${projectId}::uuid`
}
