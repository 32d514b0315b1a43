// The import rules cannot see a table's name in a query, so this test looks for those.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'

const ROOT = join(import.meta.dirname, '../../../..')
const SOURCE = 'apps/server/src'
const NOT_CORE = /^(generated|modules\/(jira|connections))\//

const read = (...path) => readFileSync(join(ROOT, ...path), 'utf8')

const schema = read('prisma/schema/jira.prisma') + read('prisma/schema/connections.prisma')
const namesIn = (pattern) => [...schema.matchAll(pattern)].map(([, name]) => name).join('|')
const tables = namesIn(/@@map\("(\w+)"\)/g)
const models = namesIn(/^model (\w+)/gm)
const inSql = new RegExp(`(FROM|JOIN|INTO|UPDATE)\\s+"?(${tables})\\b|'(${tables})'`)
const throughPrisma = new RegExp(`\\bdb\\.(${models})\\b`, 'i')

const filesMatching = (pattern) =>
  readdirSync(join(ROOT, SOURCE), { recursive: true }).filter(
    (file) => file.endsWith('.ts') && pattern.test(read(SOURCE, file)),
  )

test.each([
  ['in SQL', inSql],
  ['through Prisma', throughPrisma],
])('only Jira and connections use their tables %s', (_, pattern) => {
  const files = filesMatching(pattern)
  expect(files.filter((file) => file.startsWith('modules/'))).not.toEqual([])
  expect(files.filter((file) => !NOT_CORE.test(file))).toEqual([])
})
