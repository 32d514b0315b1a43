import { Command } from 'commander'
import { openInstance } from '../app.ts'
import { readConfig } from '../platform/config.ts'
import { connect } from '../platform/database/connect.ts'
import { runServer } from './run-server.ts'

export const serveCommand = () =>
  new Command('serve')
    .description(
      'Run the server. Its settings are environment variables; see docs/running/configuration.md.',
    )
    .option(
      '--discard-credentials',
      'accept a new secret key, and clear the credentials that the old one encrypted',
    )
    .action(async ({ discardCredentials }: { discardCredentials?: boolean }) => {
      const config = readConfig(process.env)
      await runServer(config, async (log) =>
        openInstance({ config, log, discardCredentials, connection: await connect(config, log) }),
      )
    })
