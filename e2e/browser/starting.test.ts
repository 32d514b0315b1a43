import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { createServerDatabase, SERVER_URL } from '../../apps/server/test/support/postgres.ts'
import { useCommand } from '../support/server.ts'

const command = useCommand()

async function refusalOf(environment) {
  const running = command.run(['serve'], environment)
  expect(await running.exited).toBe(1)
  expect(running.output.trim().split('\n')).toHaveLength(1)
  return running.output
}

/** A port on which something other than Drydock or PostgreSQL listens, and hangs up. */
async function occupiedPort() {
  const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => void server.close())
  return String(server.address().port)
}

test('a bad setting gets one line', async () => {
  expect(await refusalOf({ PORT: 'eighty' })).toContain('PORT must be a number')
})

test('a taken port gets one line', async () => {
  expect(await refusalOf({ PORT: await occupiedPort() })).toContain('is already in use')
})

test('an unreachable database gets one line, without its password', async () => {
  const line = await refusalOf({
    DATABASE_URL: `postgresql://drydock:hunter22@127.0.0.1:${await occupiedPort()}/drydock`,
  })
  expect(line).toContain('Cannot use the database in DATABASE_URL')
  expect(line).not.toContain('hunter22')
})

test('a data folder that cannot be made gets one line', async () => {
  const file = join(command.newFolder(), 'file')
  writeFileSync(file, '')
  expect(await refusalOf({ DATA_DIR: join(file, 'data') })).toContain('DATA_DIR cannot hold')
})

test('a data folder serves one process and one key, and outlives a kill', async () => {
  const DATA_DIR = command.newFolder()
  const first = await command.start({ DATA_DIR })
  expect(await refusalOf({ DATA_DIR })).toContain('Stop the server first')
  await first.stop('SIGKILL')

  const otherKey = { DATA_DIR, SECRET_KEY: 'not the generated key' }
  expect(await refusalOf(otherKey)).toContain('--discard-credentials')
  const second = await command.start(otherKey, ['serve', '--discard-credentials'])
  expect(second.output).toMatch(/The new secret key is in use.*Sign in with your account/s)
  expect(await second.stop('SIGINT')).toBe(0)
})

test.runIf(SERVER_URL || process.env.CI)('DATABASE_URL switches to PostgreSQL', async () => {
  const database = await createServerDatabase()
  onTestFinished(database.drop)
  const settings = {
    DATABASE_URL: database.url,
    SECRET_KEY: 'a key that both share',
    ADMIN_PASSWORD: 'chosen one',
  }
  expect(await (await command.start(settings)).stop()).toBe(0)

  // With another DATA_DIR, so that the admin can only have come from PostgreSQL.
  const server = await command.start({ ...settings, ADMIN_PASSWORD: 'ignored now' })
  const response = await fetch(`${server.url}/api/session/`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ userLogin: 'admin', userPassword: 'chosen one' }),
  })
  expect(await response.json()).toMatchObject({ userLogin: 'admin', passwordChangeRequired: false })
  await server.stop()
})
