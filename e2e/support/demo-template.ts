// With a PostgreSQL server at hand, seeds the demo once. Test files then take copies.
import { openInstance } from '../../apps/server/src/app.ts'
import { DEMO_PASSWORD, DEMO_USERS, seedDemo } from '../../apps/server/src/demo/index.ts'
import { readConfig } from '../../apps/server/src/platform/config.ts'
import { connectToServer } from '../../apps/server/src/platform/database/connect.ts'
import { createLogger } from '../../apps/server/src/platform/logger.ts'
import { createServerDatabase, SERVER_URL } from '../../apps/server/test/support/postgres.ts'

const SECRET_KEY = 'the key of the browser tests'

export default async function setup({ provide }) {
  if (!SERVER_URL) return undefined
  const { name, url, drop } = await createServerDatabase()
  const log = createLogger('silent')
  const config = readConfig({ SECRET_KEY, ADMIN_PASSWORD: DEMO_PASSWORD })
  const instance = await openInstance({ config, log, connection: await connectToServer(url, log) })
  await seedDemo(instance.ctx)
  await instance.close()
  provide('demo', { template: name, SECRET_KEY, users: DEMO_USERS })
  return drop
}
