import { adminCommand } from './admin.ts'
import { demoCommand } from './demo.ts'
import { licenseCommand } from './license.ts'
import { serveCommand } from './serve.ts'

/** The commands that are run on the server's own machine. */
export const operatorCommands = () => [
  serveCommand(),
  demoCommand(),
  licenseCommand(),
  adminCommand(),
]
