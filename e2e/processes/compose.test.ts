// Needs no container engine: PostgreSQL is set up as its image does it, and run as Compose says.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { SETTING_NAMES } from '../../apps/server/src/platform/config.ts'
import { createCaller } from '../../apps/server/test/support/caller.ts'
import { HAS_POSTGRES } from '../support/fault-settings.ts'
import { freePort } from '../support/peers.ts'
import { createDatabaseVolume } from '../support/postgres-image.ts'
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

test('Compose passes on every setting, but those that hold the containers together', () => {
  const itsOwn = ['HOST', 'PORT', 'DATA_DIR', 'DATABASE_URL']
  // The proxies' names in lower case arrive under those in upper case.
  const isPassedOn = (name) => drydock.environment[name.toUpperCase()]?.includes(`\${${name}:-`)
  expect(SETTING_NAMES.filter((name) => !isPassedOn(name)).toSorted()).toEqual(itsOwn.toSorted())
  expect(SETTING_NAMES).toEqual(expect.arrayContaining(Object.keys(drydock.environment)))
})

const createVolume = async (environment) =>
  createDatabaseVolume(environment, { folder: command.newFolder(), port: await freePort() })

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
