import { execFile } from 'node:child_process'
import { chmodSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { beforeAll, expect, test } from 'vitest'
import { signInAsAdmin } from '../../apps/server/test/support/caller.ts'
import { newProject } from '../../apps/server/test/support/projects.ts'
import { createContainer, createSocketVolume, resolveServices } from '../support/compose.ts'
import { useNetworkNamespace } from '../support/network-namespace.ts'
import { pagesOf } from '../support/office.ts'
import { createDatabaseVolume } from '../support/postgres-image.ts'
import { useCommand } from '../support/server.ts'

const { newFolder } = useCommand()
const network = useNetworkNamespace()
const databaseNetwork = useNetworkNamespace()

const SCAN = readFileSync('packages/scanners/test/fixtures/network.nessus')
const PASSWORD = 'a password of my own'
const METRICS_TOKEN = 'it-has-a-$-and-a-#-in-it'

beforeAll(() => promisify(execFile)('.ci/build-image', { maxBuffer: 2 ** 26 }), 900_000)

/** A project of Compose with new volumes, and its database running. */
async function createProject(dotEnv) {
  const folder = newFolder()
  chmodSync(folder, 0o755)
  const { drydock, database } = resolveServices(folder, dotEnv)
  const shared = database.volumes.find(({ target }) => target === '/var/run/postgresql')
  const postgres = await createDatabaseVolume(database.environment, {
    folder: newFolder(),
    port: 5432,
    sockets: createSocketVolume(folder, shared.source),
    enter: databaseNetwork.enter,
  })
  await postgres.start(database.command.slice(1).join(' '))
  await postgres.run(...database.healthcheck.test.slice(1))
  return {
    postgres,
    // An engine does not pass a port on to 127.0.0.1 either.
    url: `http://127.0.0.1:${await network.publish('127.0.0.2', drydock.ports[0].target)}`,
    newContainer: () => createContainer(drydock, folder, network),
  }
}

async function bringUp(container) {
  const server = container.up()
  await expect.poll(() => server.output, { timeout: 60_000 }).toMatch(/is running|exit status/)
  expect(server.output).toContain('Drydock is running')
  expect(await container.isHealthy()).toBe(true)
  return server
}

/** An engine signals the entry point's own process, and no other. */
async function stop(server) {
  const isServer = (pid) => /^node\0.*\0serve\0$/.test(readFileSync(`/proc/${pid}/cmdline`, 'utf8'))
  process.kill(network.pids().find(isServer), 'SIGTERM')
  expect([await server.exited, server.output]).toEqual([0, expect.stringContaining('has stopped')])
}

test('the image serves as Compose runs it, and its backup opens in a new set-up', async () => {
  const { url, postgres, newContainer } = await createProject(
    `PORT=9000\nMETRICS_TOKEN='${METRICS_TOKEN}'`,
  )
  let container = newContainer()
  expect(String((await container.exec(['id', '-u'])).stdout)).toBe('1000\n')
  expect(await container.isHealthy()).toBe(false)
  let server = await bringUp(container)
  expect(server.output).toContain('running at http://localhost:9000')

  const page = await (await fetch(url)).text()
  const assets = [...page.matchAll(/(?:src|href)="(\/[^"]+)"/g)].map(([, path]) => path)
  expect(assets).not.toEqual([])
  for (const path of [...assets, '/ext/languages/fr.json', '/api/docs'])
    expect((await fetch(url + path)).status, path).toBe(200)
  const headers = { authorization: `Bearer ${METRICS_TOKEN}` }
  expect((await fetch(`${url}/metrics`, { headers })).status).toBe(200)

  const [, currentPassword] = /with the password (\S+)/.exec(server.output)
  const newcomer = await signInAsAdmin(url, currentPassword)
  const { id: userID } = await newcomer.ok('getSession')
  await newcomer.ok('updateUser', {
    params: { userID },
    body: { currentPassword, userPassword: PASSWORD },
  })
  const admin = await signInAsAdmin(url, PASSWORD)
  const { params } = await newProject(admin, [], { name: 'In the image' })
  expect((await admin.ok('importScan', { params, file: { content: SCAN } })).created).toBe(3)

  const report = join(newFolder(), 'report.pdf')
  writeFileSync(report, await admin.ok('createReport', { params, body: { format: 'pdf' } }))
  expect((await pagesOf(report))[0]).toContain('In the image')
  expect((await promisify(execFile)('pdffonts', [report])).stdout).toContain('Carlito')

  // A new container, as after an upgrade, has only the volumes. It would refuse another key.
  await stop(server)
  container = newContainer()
  server = await bringUp(container)
  const key = await container.exec(['cat', '/data/secret-key'])
  const backup = await container.exec(['drydock', 'backup', '-'])
  expect(backup).toMatchObject({ code: 0, stderr: expect.stringContaining('Wrote') })
  await postgres.stop()
  expect(await container.isHealthy()).toBe(false)
  await stop(server)

  const fresh = await createProject(`SECRET_KEY=${String(key.stdout)}`)
  expect(await fresh.newContainer().run(['restore', '-'], backup.stdout)).toMatchObject({ code: 0 })
  server = await bringUp(fresh.newContainer())
  const restored = await signInAsAdmin(fresh.url, PASSWORD)
  expect((await restored.ok('filterProjectIssues', { params, body: {} })).items).toHaveLength(3)
  await stop(server)
}, 300_000)
