// Needs no container engine: PostgreSQL is set up as its image does it, and run as Compose says.
import { execFile } from 'node:child_process'
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { parse } from 'yaml'
import { createCaller } from '../../apps/server/test/support/caller.ts'
import { HAS_POSTGRES } from '../support/fault-settings.ts'
import { freePort, unprivileged } from '../support/peers.ts'
import { pathOf } from '../support/postgres-server.ts'
import { useCommand } from '../support/server.ts'

const command = useCommand()
const compose = parse(readFileSync(new URL('../../docker-compose.yml', import.meta.url), 'utf8'))
const { database, drydock } = compose.services
const SOCKETS = '/var/run/postgresql'

test('the database has no network, and shares its socket with Drydock', () => {
  expect(database.network_mode).toBe('none')
  expect(database.volumes).toEqual(['database:/var/lib/postgresql/data', `socket:${SOCKETS}`])
  expect(drydock.volumes).toEqual(['data:/data', `socket:${SOCKETS}:ro`])
})

async function createVolume(environment) {
  const { POSTGRES_USER, POSTGRES_DB, POSTGRES_PASSWORD } = environment
  const { POSTGRES_HOST_AUTH_METHOD = 'scram-sha-256' } = environment
  const folder = command.newFolder()
  const port = await freePort()
  const env = { PGDATA: 'data', PGHOST: folder, PGPORT: port, PGUSER: POSTGRES_USER }
  const options = { cwd: folder, env: { ...env, PATH: process.env.PATH }, ...unprivileged(folder) }
  const run = (tool, ...args) => promisify(execFile)(pathOf(tool), args, options)
  const start = (settings) =>
    run('pg_ctl', 'start', '-w', '-l', 'log', '-o', `-k ${folder} ${settings}`)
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

/** Does what `docker compose up` does. */
async function bringUp({ folder, port, run, start }, settings) {
  await start(database.command.slice(1).join(' '))
  await run(...database.healthcheck.test.slice(1))
  const DATABASE_URL = `${drydock.environment.DATABASE_URL.replace(SOCKETS, folder)}&port=${port}`
  return command.start({ ...settings, DATABASE_URL })
}

async function signInStatus({ url }, userPassword) {
  return (await createCaller(url).call('signIn', { body: { userLogin: 'admin', userPassword } }))
    .status
}

test.runIf(HAS_POSTGRES)('a new volume needs no set-up', async () => {
  const server = await bringUp(await createVolume(database.environment), {
    ADMIN_PASSWORD: 'first password',
  })
  expect(await signInStatus(server, 'first password')).toBe(200)
  await server.stop()
})

test.runIf(HAS_POSTGRES)('a volume that was made with a password opens without it', async () => {
  const volume = await createVolume({
    POSTGRES_USER: 'drydock',
    POSTGRES_DB: 'drydock',
    POSTGRES_PASSWORD: 'chosen',
  })
  const DATA_DIR = command.newFolder()
  await volume.start('-c listen_addresses=127.0.0.1')
  const before = await command.start({
    DATA_DIR,
    ADMIN_PASSWORD: 'first password',
    DATABASE_URL: `postgresql://drydock:chosen@127.0.0.1:${volume.port}/drydock`,
  })
  await before.stop()
  await volume.stop()

  const server = await bringUp(volume, { DATA_DIR })
  expect(await signInStatus(server, 'first password')).toBe(200)
  await server.stop()
})
