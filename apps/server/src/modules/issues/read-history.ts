import type { IssueChange } from '@drydock/contracts'
import type { IssueScope } from '../../access/scopes.ts'
import type { ChangedField } from '../../generated/client.ts'
import { distinct } from '../../platform/collections.ts'
import type { Context } from '../../platform/context.ts'
import { loadUserSummaries } from '../users/index.ts'

const LOCAL_ORIGINS = ['user', 'import', 'system']

export async function readHistory(
  ctx: Context,
  { id: issueId, project }: IssueScope,
  fields?: ChangedField[],
): Promise<IssueChange[]> {
  const all = await ctx.db.issueChange.findMany({ where: { issueId }, orderBy: { id: 'asc' } })
  // What happened to a draft is as internal as the draft was.
  const firstShown = project.can.viewInternal
    ? 0
    : Math.max(
        0,
        all.findIndex(({ field }) => field === 'published'),
      )
  const changes = all.slice(firstShown).filter(({ field }) => fields?.includes(field) ?? true)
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
