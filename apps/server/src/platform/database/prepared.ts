import { createHash } from 'node:crypto'
import { Prisma } from '../../generated/client.ts'

const MARK = '/* prepared */'

/**
 * Begins a statement that each connection plans once. It is for frequent statements whose best
 * plan does not depend on their values, and whose text has only a few forms.
 */
export const PREPARED = Prisma.raw(MARK)

/** The same, for a statement that is plain text. */
export const prepared = (text: string) => `${MARK} ${text}`

const names = new Map<string, string>()

/** Empty for a statement that is planned each time. */
export function statementName({ sql }: { sql: string }): string {
  if (!sql.trimStart().startsWith(MARK)) return ''
  const name = names.get(sql) ?? createHash('sha256').update(sql).digest('base64url')
  names.set(sql, name)
  return name
}
