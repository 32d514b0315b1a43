import { Command } from 'commander'
import { CommandError } from '../platform/errors.ts'
import { VERSION } from '../platform/version.ts'
import { adminCommand } from './admin.ts'
import { backupCommand } from './backup.ts'
import { demoCommand } from './demo.ts'
import { importCommand } from './import.ts'
import { licenseCommand } from './license.ts'
import { restoreCommand } from './restore.ts'
import { serveCommand } from './serve.ts'

const COMMANDS = [
  serveCommand,
  demoCommand,
  backupCommand,
  restoreCommand,
  licenseCommand,
  adminCommand,
  importCommand,
]

export async function runCli(args: string[]) {
  const program = new Command('drydock')
    .description('Track security findings from discovery to confirmed fix.')
    .version(VERSION)
  for (const command of COMMANDS) program.addCommand(command())
  try {
    await program.parseAsync(args, { from: 'user' })
  } catch (error) {
    if (!(error instanceof CommandError)) throw error
    console.error(error.message)
    process.exitCode = 1
  }
}
