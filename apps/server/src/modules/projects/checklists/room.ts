import { CHECKLIST_LIMITS } from '@drydock/contracts'
import type { Services } from '../../../platform/context.ts'
import { tooLarge } from '../../../platform/errors.ts'

/** A project's checklists are listed whole, so their size is limited. Call this after a write: a refusal rolls that back. */
export async function requireChecklistsFit(ctx: Services, projectId: string) {
  const [{ bytes }] = await ctx.sql.query<[{ bytes: number }]>`
    SELECT coalesce(sum(octet_length(title) + octet_length(description) + octet_length(note)), 0)::float8 AS bytes
    FROM checklists c JOIN checklist_items item ON item."checklistId" = c.id
    WHERE c."projectId" = ${projectId}::uuid`
  if (bytes > CHECKLIST_LIMITS.projectBytes)
    throw tooLarge("A project's checklists hold at most {megabytes} MB of text.", {
      megabytes: CHECKLIST_LIMITS.projectBytes / 2 ** 20,
    })
}
