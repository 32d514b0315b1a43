// Brings a checkout to a runnable state with nothing but Node and npm.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('../..', import.meta.url))

export const toolOptions = {
  cwd: root,
  // The commands in node_modules/.bin are .cmd files on Windows.
  shell: process.platform === 'win32',
  env: {
    ...process.env,
    PATH: [join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter),
    TURBO_TELEMETRY_DISABLED: '1',
  },
}

export function fail(message) {
  console.error(message)
  process.exit(1)
}

/** Runs a tool and shows its output only when it fails. */
function runQuietly(what, command, args) {
  const result = spawnSync(command, args, { ...toolOptions, encoding: 'utf8', maxBuffer: 2 ** 28 })
  if (result.status === 0) return
  fail(`${result.error?.message ?? result.stdout + result.stderr}\nCould not ${what}.`)
}

function checkNodeVersion() {
  const [major, minor] = process.versions.node.split('.').map(Number)
  if (major > 20 || (major === 20 && minor >= 19)) return
  fail(`Drydock needs Node 20.19 or later, and this is ${process.versions.node}.`)
}

export function install() {
  checkNodeVersion()
  const stamp = join(root, 'node_modules', '.drydock-installed')
  const lockFile = readFileSync(join(root, 'pnpm-lock.yaml'))
  const wanted = createHash('sha256').update(lockFile).digest('hex')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return

  console.error('Installing dependencies…')
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
  // The build needs the development tools even under NODE_ENV=production.
  const args = ['--yes', packageManager, 'install', '--frozen-lockfile', '--prod=false']
  runQuietly('install the dependencies', 'npx', args)
  writeFileSync(stamp, wanted)
}

export function generate() {
  runQuietly('generate the database client', 'turbo', ['run', 'generate'])
}

export function build() {
  if (!existsSync(join(root, 'apps', 'server', 'dist'))) console.error('Building…')
  runQuietly('build Drydock', 'turbo', ['run', 'build'])
}
