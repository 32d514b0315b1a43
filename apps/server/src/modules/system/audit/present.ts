// Knows no type of event: whatever is emitted is shown.
import { AuditRecord } from '@drydock/contracts'
import { maskCredentials } from '@drydock/contracts/masking'
import type { AuditRecord as AuditRow } from '../../../generated/client.ts'
import { distinct } from '../../../platform/collections.ts'
import type { Context } from '../../../platform/context.ts'
import { ISSUES } from '../../issues/relation/index.ts'
import { cutLists, idsIn } from '../../../platform/audit/index.ts'

/** Records of 0.1.0 have none of these. */
const Stored = AuditRecord.pick({ omitted: true, changes: true, names: true })

function abridge({ at, projectId, details: whole, ...row }: AuditRow, maxEntries: number) {
  const stored = Stored.parse({
    omitted: row.omitted ?? {},
    changes: row.changes ?? [],
    names: row.names ?? {},
  })
  const { details, omitted } = cutLists(AuditRecord.shape.details.parse(whole ?? {}), maxEntries)
  for (const [field, count] of Object.entries(stored.omitted))
    omitted[field] = count + (omitted[field] ?? 0)
  const ids = idsIn(projectId, stored.changes, details)
  return { ...row, ...stored, details, omitted, at: at.toISOString(), projectID: projectId, ids }
}

type ById = Record<string, string>

async function lookUp(ctx: Context, ids: string[]) {
  const [found] = await ctx.sql.query<[{ names: ById; titles: ById }]>`
    SELECT coalesce(audit_names(${ids}::uuid[]), '{}') AS names, (
      SELECT coalesce(jsonb_object_agg(id, name), '{}') FROM ${ISSUES} i WHERE id = ANY(${ids}::uuid[]) AND NOT draft
    ) AS titles`
  return found
}

function byId(ids: string[], textOf: (id: string) => string | undefined): ById {
  const entries = ids.flatMap((id) => {
    const text = textOf(id)
    return text === undefined ? [] : [[id, maskCredentials(text)] as const]
  })
  return Object.fromEntries(entries)
}

export async function presentRecords(
  ctx: Context,
  rows: AuditRow[],
  maxEntries: number,
): Promise<AuditRecord[]> {
  const records = rows.map((row) => abridge(row, maxEntries))
  const { names: now, titles } = await lookUp(ctx, distinct(records.flatMap(({ ids }) => ids)))
  return records.map(({ ids, names: then, ...record }) => ({
    ...record,
    names: byId(ids, (id) => now[id] ?? then[id]),
    formerNames: byId(ids, (id) => (now[id] && now[id] !== then[id] ? then[id] : undefined)),
    titles: byId(ids, (id) => titles[id]),
  }))
}
