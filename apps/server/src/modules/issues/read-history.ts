import type { IssueChange } from '@drydock/contracts'
import type { ChangedField } from '../../generated/client.ts'
import { distinct } from '../../platform/collections.ts'
import type { Context } from '../../platform/context.ts'
import { loadUserSummaries } from '../users/index.ts'

const LOCAL_ORIGINS = ['user', 'import', 'system']

export async function readHistory(
  ctx: Context,
  issueId: string,
  fields?: ChangedField[],
): Promise<IssueChange[]> {
  const changes = await ctx.db.issueChange.findMany({
    where: { issueId, field: { in: fields } },
    orderBy: { id: 'asc' },
  })
  const userOf = await loadUserSummaries(
    ctx,
    changes.map(({ authorId }) => authorId),
  )
  const imports = await ctx.db.import.findMany({
    where: { id: { in: distinct(changes.flatMap(({ importId }) => importId ?? [])) } },
    select: { id: true, source: true, fileName: true },
  })

  return changes.map((change) => ({
    ...change,
    id: String(change.id),
    datetime: change.at.toISOString(),
    author: userOf(change.authorId),
    source: LOCAL_ORIGINS.includes(change.origin) ? 'local' : 'external',
    import: imports.find(({ id }) => id === change.importId) ?? null,
  }))
}
