import { LIMITS } from '@drydock/contracts'
import type { Services } from '../../../platform/context.ts'
import { tooLarge } from '../../../platform/errors.ts'

/** The library is listed whole, so its size is limited. Call this after a write: a refusal rolls that back. */
export async function requireLibraryFits(ctx: Services) {
  const [{ bytes }] = await ctx.sql.query<[{ bytes: number }]>`
    SELECT coalesce(sum(octet_length(t::text)), 0)::float8 AS bytes FROM finding_templates t`
  if (bytes > LIMITS.libraryBytes)
    throw tooLarge('The library holds at most {megabytes} MB. Delete findings that nobody uses.', {
      megabytes: LIMITS.libraryBytes / 2 ** 20,
    })
}
