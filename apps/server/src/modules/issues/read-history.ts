import type { IssueChange } from '@drydock/contracts'
import type { IssueScope } from '../../access/scopes.ts'
import type { ChangedField, IssueChange as ChangeRow } from '../../generated/client.ts'
import type { Context } from '../../platform/context.ts'
import { PREPARED } from '../../platform/database/prepared.ts'
import { sql } from '../../platform/database/sql.ts'
import { userSummarySql } from '../users/index.ts'

type Row = ChangeRow & Pick<IssueChange, 'author' | 'import'>

const LOCAL_ORIGINS = ['user', 'import', 'system']

export async function readHistory(
  ctx: Context,
  { id: issueId, project }: IssueScope,
  fields?: ChangedField[],
): Promise<IssueChange[]> {
  const all = await ctx.db.$queryRaw<Row[]>`
    ${PREPARED} SELECT c.*, ${userSummarySql(sql`c."authorId"`)} AS author,
      (SELECT json_build_object('id', id, 'source', source, 'fileName', "fileName") FROM imports WHERE id = c."importId") AS import
    FROM issue_changes c WHERE c."issueId" = ${issueId}::uuid ORDER BY c.id`
  // What happened to a draft is as internal as the draft was.
  const firstShown = project.can.viewInternal
    ? 0
    : Math.max(
        0,
        all.findIndex(({ field }) => field === 'published'),
      )
  const changes = all.slice(firstShown).filter(({ field }) => fields?.includes(field) ?? true)
  return changes.map((change) => ({
    ...change,
    id: String(change.id),
    datetime: change.at.toISOString(),
    source: LOCAL_ORIGINS.includes(change.origin) ? 'local' : 'external',
  }))
}
