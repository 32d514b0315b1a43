// Migrates one database, of which every test file then takes a copy.
import { randomUUID } from 'node:crypto'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { jobs } from '../../src/areas.ts'
import { createDatabase } from '../../src/platform/database/client.ts'
import { connectToServer } from '../../src/platform/database/connect.ts'
import { openEmbedded } from '../../src/platform/database/embedded.ts'
import { migrate } from '../../src/platform/database/migrate.ts'
import { openJobs } from '../../src/platform/jobs.ts'
import { createLogger } from '../../src/platform/logger.ts'
import { createServerDatabase, SERVER_URL } from './postgres.ts'

const log = createLogger('silent')

async function prepare(connection) {
  await migrate(connection.pool)
  await (await openJobs(connection, createDatabase(connection.pool), jobs, log)).stop()
}

export default async function setup({ provide }) {
  if (SERVER_URL) {
    const template = await createServerDatabase()
    const connection = await connectToServer(template.url, log)
    await prepare(connection)
    await connection.close()
    provide('template', template.name)
    return template.drop
  }

  const folder = await mkdtemp(join(tmpdir(), 'drydock-test-'))
  const file = join(folder, `${randomUUID()}.tar`)
  const connection = await openEmbedded({})
  await prepare(connection)
  await writeFile(
    file,
    Buffer.from(await (await connection.engine.dumpDataDir('none')).arrayBuffer()),
  )
  await connection.close()
  provide('template', file)
  return () => rm(folder, { recursive: true })
}
