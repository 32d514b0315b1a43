// Stands in for the `postgres` image: the machine's PostgreSQL, set up as that image does it.
import { execFile } from 'node:child_process'
import { appendFileSync, existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { onTestFinished } from 'vitest'
import { unprivileged } from './peers.ts'
import { pathOf } from './postgres-server.ts'

/** `folder` takes the data, and `sockets` the socket. `enter` is a command that leads into a namespace. */
export async function createDatabaseVolume(
  environment,
  { folder, port, sockets = folder, enter = [] },
) {
  const { POSTGRES_USER, POSTGRES_DB, POSTGRES_PASSWORD } = environment
  const { POSTGRES_HOST_AUTH_METHOD = 'scram-sha-256' } = environment
  const env = { PGDATA: 'data', PGHOST: sockets, PGPORT: port, PGUSER: POSTGRES_USER }
  const options = { cwd: folder, env: { ...env, PATH: process.env.PATH } }
  const { uid, gid } = unprivileged(folder)
  const asOwner = uid ? ['setpriv', `--reuid=${uid}`, `--regid=${gid}`, '--clear-groups'] : []

  function run(tool, ...args) {
    const [program, ...rest] = [...enter, ...asOwner, pathOf(tool), ...args]
    return promisify(execFile)(program, rest, options)
  }
  const start = (settings) =>
    run('pg_ctl', 'start', '-w', '-l', 'log', '-o', `-k ${sockets} ${settings}`)
  const stop = () => run('pg_ctl', 'stop', '-m', 'fast')
  onTestFinished(async () => {
    if (existsSync(join(folder, 'data', 'postmaster.pid'))) await stop()
  })

  writeFileSync(join(folder, 'password'), POSTGRES_PASSWORD)
  await run('initdb', '-U', POSTGRES_USER, '--pwfile=password', '--locale=C.UTF-8', '--no-sync')
  appendFileSync(
    join(folder, 'data', 'pg_hba.conf'),
    `host all all all ${POSTGRES_HOST_AUTH_METHOD}\n`,
  )
  await start("-c listen_addresses=''")
  await run('createdb', POSTGRES_DB)
  await stop()
  return { folder, port, run, start, stop }
}
