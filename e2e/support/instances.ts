import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterAll, inject } from 'vitest'
import { createServerDatabase, SERVER_URL } from '../../apps/server/test/support/postgres.ts'
import { useCommand } from './server.ts'

/**
 * For tests to which the kind of database does not matter. They run on the PostgreSQL server if there
 * is one, since a server then starts several times sooner.
 */
export function useInstances() {
  const databases = []
  // Before the command's own hook, and so run after it.
  afterAll(() => Promise.all(databases.map((database) => database.drop())))
  const command = useCommand()

  async function newDatabase(template) {
    const database = await createServerDatabase(template)
    databases.push(database)
    return database.url
  }

  function folderWith(extFiles) {
    const folder = command.newFolder()
    for (const [name, content] of Object.entries(extFiles)) {
      const file = join(folder, 'ext', name)
      mkdirSync(dirname(file), { recursive: true })
      writeFileSync(file, JSON.stringify(content))
    }
    return folder
  }

  /** The settings of a new instance. Starting with them again finds the same data. */
  const newSettings = async (environment) => ({
    DATA_DIR: command.newFolder(),
    ...(SERVER_URL && { DATABASE_URL: await newDatabase() }),
    ...environment,
  })

  const startEmpty = async (environment) => command.start(await newSettings(environment))

  async function startDemo(extFiles = {}) {
    if (!SERVER_URL) return command.start({ DATA_DIR: folderWith(extFiles) }, ['demo'])
    const { template, SECRET_KEY, users } = inject('demo')
    const DATA_DIR = folderWith({ 'stand-demo-users.json': users, ...extFiles })
    return command.start({ DATA_DIR, SECRET_KEY, DATABASE_URL: await newDatabase(template) })
  }

  return { ...command, newSettings, startEmpty, startDemo }
}
