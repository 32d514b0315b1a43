// Knows no type of event: whatever is emitted is shown.
import type { AuditRecord } from '@drydock/contracts'
import type { AuditRecord as AuditRow } from '../../../generated/client.ts'
import { distinct } from '../../../platform/collections.ts'
import type { Context } from '../../../platform/context.ts'
import { ISSUES } from '../../issues/relation/index.ts'

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g
const NAMED_PER_RECORD = 100

function abridge(details: AuditRow['details'], maxEntries: number) {
  const kept: AuditRecord['details'] = {}
  const omitted: AuditRecord['omitted'] = {}
  for (const [field, value] of Object.entries(details ?? {})) {
    kept[field] = Array.isArray(value) ? value.slice(0, maxEntries) : value
    if (Array.isArray(value) && value.length > maxEntries)
      omitted[field] = value.length - maxEntries
  }
  return { details: kept, omitted }
}

async function namesOf(ctx: Context, ids: string[]): Promise<Map<string, string>> {
  const rows = await ctx.sql.query<{ id: string; name: string }[]>`
    SELECT id, login AS name FROM users WHERE id = ANY(${ids}::uuid[])
    UNION ALL SELECT id, name FROM projects WHERE id = ANY(${ids}::uuid[])
    UNION ALL SELECT id, '#' || number FROM ${ISSUES} issue WHERE id = ANY(${ids}::uuid[])`
  return new Map(rows.map(({ id, name }) => [id, name]))
}

export async function presentRecords(
  ctx: Context,
  rows: AuditRow[],
  maxEntries: number,
): Promise<AuditRecord[]> {
  const records = rows.map(({ at, projectId, details, ...row }) => {
    const abridged = abridge(details, maxEntries)
    const ids = JSON.stringify([projectId, abridged.details]).match(UUID) ?? []
    return {
      ...row,
      ...abridged,
      at: at.toISOString(),
      projectID: projectId,
      ids: ids.slice(0, NAMED_PER_RECORD),
    }
  })
  const names = await namesOf(ctx, distinct(records.flatMap(({ ids }) => ids)))
  return records.map(({ ids, ...record }) => ({
    ...record,
    names: Object.fromEntries(
      ids.flatMap((id) => {
        const name = names.get(id)
        return name === undefined ? [] : [[id, name]]
      }),
    ),
  }))
}
