import { SYSTEM_STATUSES, type Status } from '@drydock/contracts'
import type { Services } from '../../platform/context.ts'

export const listStatuses = ({ db }: Services, projectId: string): Promise<Status[]> =>
  db.status.findMany({ where: { projectId }, orderBy: [{ listOrder: 'asc' }, { name: 'asc' }] })

/** Gives a new project the system statuses and a copy of each template. */
export async function addDefaultStatuses({ db }: Services, projectId: string) {
  const templates = await db.statusTemplate.findMany({ omit: { id: true } })
  await db.status.createMany({
    data: [...SYSTEM_STATUSES, ...templates].map((status) => ({ ...status, projectId })),
  })
}
