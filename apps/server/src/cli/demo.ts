import { Command } from 'commander'
import { openInstance } from '../app.ts'
import { DEMO_PASSWORD, DEMO_USERS, seedDemo } from '../demo/index.ts'
import { readConfig } from '../platform/config.ts'
import { randomToken } from '../platform/secrets.ts'
import { inTemporaryFolder } from '../platform/temporary-folders.ts'
import { runServer } from './run-server.ts'

const DEMO_PORT = '8081'
const KEPT = /^(HOST|PUBLIC_URL|DATA_DIR|OUTBOUND_\w+|(TRUST|HTTPS?|NO)_PROXY|(https?|no)_proxy)$/

export const demoCommand = () =>
  new Command('demo')
    .description(`Run a separate instance with sample data, in memory, on port ${DEMO_PORT}.`)
    .action(() =>
      inTemporaryFolder('backup', async (backups) => {
        // Only network settings come from the environment: the demo never touches real data or keys.
        const { PORT, LOG_LEVEL } = process.env
        const config = readConfig({
          ...Object.fromEntries(Object.entries(process.env).filter(([name]) => KEPT.test(name))),
          PORT: PORT || DEMO_PORT,
          LOG_LEVEL: LOG_LEVEL || 'warn',
          BACKUP_DIR: backups,
          SECRET_KEY: randomToken(),
          ADMIN_PASSWORD: DEMO_PASSWORD,
        })
        const { openEmbedded } = await import('../platform/database/embedded.ts')

        await runServer(
          config,
          async (log) => {
            const instance = await openInstance({ config, log, connection: await openEmbedded({}) })
            await seedDemo(instance.ctx)
            return {
              ...instance,
              notices: [
                'This is the demo: pick a user on the sign-in page. Changes last until it stops.',
              ],
            }
          },
          DEMO_USERS,
        )
      }),
    )
