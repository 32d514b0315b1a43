import { SYSTEM_STATUSES } from '@drydock/contracts'
import type { Status } from '../../../generated/client.ts'
import type { Services } from '../../../platform/context.ts'
import { PREPARED } from '../../../platform/database/prepared.ts'
import { sql } from '../../../platform/database/sql.ts'

/** In a transaction, none of them can be deleted or given another resolution until it ends. */
export const listStatuses = (ctx: Services, projectId: string) => ctx.sql.query<Status[]>`
  ${PREPARED} SELECT * FROM statuses WHERE "projectId" = ${projectId}::uuid ORDER BY "listOrder", name
  ${ctx.inTransaction() ? sql`FOR KEY SHARE` : sql``}`

/** Gives a new project the system statuses and a copy of each template. */
export async function addDefaultStatuses({ db }: Services, projectId: string) {
  const templates = await db.statusTemplate.findMany({
    omit: { id: true },
    orderBy: [{ listOrder: 'asc' }, { name: 'asc' }],
  })
  await db.status.createMany({
    data: [...SYSTEM_STATUSES, ...templates].map((status, listOrder) => ({
      ...status,
      projectId,
      listOrder,
    })),
  })
}
