import { adminCommand } from './admin.ts'
import { backupCommand } from './backup.ts'
import { demoCommand } from './demo.ts'
import { licenseCommand } from './license.ts'
import { restoreCommand } from './restore.ts'
import { serveCommand } from './serve.ts'

/** The commands that are run on the server's own machine. */
export const operatorCommands = () => [
  serveCommand(),
  demoCommand(),
  backupCommand(),
  restoreCommand(),
  licenseCommand(),
  adminCommand(),
]
