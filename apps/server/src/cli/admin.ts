import { Command } from 'commander'
import { openInstance } from '../app.ts'
import { resetAdmin } from '../modules/accounts/users/index.ts'
import { readConfig } from '../platform/config.ts'
import { connect } from '../platform/database/connect.ts'
import { createLogger } from '../platform/logger.ts'
import { requireSecretKey } from '../platform/secrets.ts'

async function reset(login: string) {
  const config = readConfig(process.env)
  requireSecretKey(config)
  const log = createLogger('error')
  const instance = await openInstance({ config, log, connection: await connect(config, log) })
  try {
    const password = await resetAdmin(instance.ctx, login)
    console.log(
      `Sign in as ${login} with the password ${password} (shown only now; you will be asked to change it).`,
    )
  } finally {
    await instance.close()
  }
}

export function adminCommand() {
  const admin = new Command('admin').description('Recover access to this instance.')
  admin
    .command('reset')
    .description(
      'Give a locked-out local admin a new password, clear their MFA and end their sign-ins. With the embedded database, stop the server first.',
    )
    .argument('[login]', "the admin's login", 'admin')
    .action(reset)
  return admin
}
