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

export async function dropRollups({ db }: Services, projectId: string) {
  for (const { table } of Object.values(ROLLUPS))
    await db.$executeRaw`DELETE FROM ${table} WHERE "projectId" = ${projectId}::uuid`
}
