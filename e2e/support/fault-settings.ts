import { onTestFinished } from 'vitest'
import { createServerDatabase, SERVER_URL } from '../../apps/server/test/support/postgres.ts'
import { METRICS_TOKEN } from './aftermath.ts'
import { PASSWORD } from './workload.ts'

export const HAS_POSTGRES = Boolean(SERVER_URL ?? process.env.CI)

/** The settings of a server that will be made to fail. Without a URL, its database is embedded. */
export const faultSettings = (command, DATABASE_URL) => ({
  DATA_DIR: command.newFolder(),
  // A killed server leaves its uploads behind.
  TMPDIR: command.newFolder(),
  ADMIN_PASSWORD: PASSWORD,
  SECRET_KEY: 'a key that all of them share',
  METRICS_TOKEN,
  ...(DATABASE_URL && { DATABASE_URL }),
})

/** The URL of an empty database, which goes with the test. */
export async function emptyDatabase() {
  const { url, drop } = await createServerDatabase()
  onTestFinished(drop)
  return url
}

/** Each kind's `create` gives a URL for `faultSettings`. */
export const DATABASES = [
  { name: 'the embedded database', create: () => undefined },
  ...(HAS_POSTGRES ? [{ name: 'PostgreSQL', create: emptyDatabase }] : []),
]
