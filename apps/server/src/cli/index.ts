import { Command } from 'commander'
import { CommandError } from '../platform/errors.ts'
import { VERSION } from '../platform/version.ts'
import { importCommand } from './import.ts'
import { operatorCommands } from './operator-commands.ts'

export async function runCli(args: string[]) {
  const program = new Command('drydock')
    .description('Track security findings from discovery to confirmed fix.')
    .version(VERSION)
  for (const command of [...operatorCommands(), importCommand()]) program.addCommand(command)
  try {
    await program.parseAsync(args, { from: 'user' })
  } catch (error) {
    if (!(error instanceof CommandError)) throw error
    console.error(error.message)
    process.exitCode = 1
  }
}
