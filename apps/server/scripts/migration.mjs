// `new NAME` writes the migration that the Prisma schema calls for; `current` writes prisma/current.sql.
// `check` fails if either is due.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { openEmbedded } from '../src/platform/database/embedded.ts'
import { migrate } from '../src/platform/database/migrate.ts'
import { paths } from '../src/platform/paths.ts'
import { currentSql } from './current-sql.mjs'
import { diffSchema } from './schema-engine.mjs'

const [command, name] = process.argv.slice(2)
if (command === 'new' && !/^\w+$/.test(name ?? '')) {
  console.error('Name the migration: npm run migration:new -- add_something')
  process.exit(2)
}

const schemaFolder = join(paths.migrations, '..', 'schema')
const files = readdirSync(schemaFolder).map((path) => ({
  path,
  content: readFileSync(join(schemaFolder, path), 'utf8'),
}))

const scratch = await openEmbedded({})
await migrate(scratch.pool)
const current = await currentSql(scratch.pool)
const sql = await diffSchema(scratch.pool, files)
await scratch.close()

const currentFile = join(paths.migrations, '..', 'current.sql')
if (command === 'current') writeFileSync(currentFile, current)
if (command === 'check' && readFileSync(currentFile, 'utf8') !== current) {
  console.error('prisma/current.sql is out of date: run npm run migration:current')
  process.exitCode = 1
}

if (sql === undefined) {
  console.log('The migrations match the schema.')
} else if (command === 'new') {
  const stamp = new Date().toISOString().replace(/\D/g, '').slice(0, 14)
  const folder = join(paths.migrations, `${stamp}_${name}`)
  mkdirSync(folder)
  writeFileSync(join(folder, 'migration.sql'), sql)
  console.log(`Wrote ${join(folder, 'migration.sql')}`)
} else {
  console.error(`The schema has changes that no migration covers:\n\n${sql}`)
  process.exitCode = 1
}
