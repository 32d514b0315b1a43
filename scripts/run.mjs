// Runs one of the project's tools, installing it first if need be.
import { spawn } from 'node:child_process'
import { fail, generate, install, toolOptions } from './lib/workspace.mjs'

install()
generate()

const [command, ...args] = process.argv.slice(2)
const tool = spawn(command, args, { ...toolOptions, stdio: 'inherit' })
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => tool.kill(signal))
tool.on('error', (error) => fail(`Could not run ${command}: ${error.message}`))
tool.on('exit', (code) => process.exit(code ?? 1))
