import { once } from 'node:events'
import { Agent, request } from 'node:http'
import { expect, test } from 'vitest'
import { createCaller } from '../../apps/server/test/support/caller.ts'
import { valueIn } from '../../apps/server/test/support/metrics.ts'
import { PROJECT_DATA } from '../../apps/server/test/support/projects.ts'
import { expectNothingLost, finishWork, scrape, skipMailPause } from '../support/aftermath.ts'
import { follow } from '../support/event-stream.ts'
import { faultSettings, HAS_POSTGRES } from '../support/fault-settings.ts'
import { startPostgres } from '../support/postgres-server.ts'
import { useCommand } from '../support/server.ts'
import { createWorkload, eventually, setUpTeam, signIn } from '../support/workload.ts'

const command = useCommand()

test.runIf(HAS_POSTGRES)(
  'a server outlives restarts of PostgreSQL under load',
  { timeout: 300_000 },
  async () => {
    const postgres = await startPostgres()
    const settings = faultSettings(command, postgres.url)
    const server = await command.start(settings)
    const team = await setUpTeam(server.url)
    const [anonymous, admin] = [createCaller(server.url), createCaller(server.url, team.headers)]
    const workload = createWorkload(team, () => server.url)
    const metric = async (series) => valueIn(await scrape(server.url), series)

    await workload.during(async () => {
      await workload.progress()
      for (const mode of ['fast', 'immediate']) {
        await postgres.stop(mode)
        const replies = await Promise.all([
          anonymous.call('getHealth'),
          admin.call('getHealth'),
          admin.call('listNotifications'),
        ])
        expect(replies.map(({ status }) => status)).toEqual([503, 503, 503])
        expect(await metric('drydock_database_up')).toBe(0)

        await postgres.start()
        await workload.progress()
        await anonymous.ok('getHealth')
        const stream = await follow(server.url, team.memberHeaders)
        await eventually(() => stream.text).toContain(team.project.id)
      }
    })

    await skipMailPause(settings)
    await finishWork(server.url, team)
    expect(workload.statuses, server.output).toEqual(new Set([200, 201, 202, 503]))
    await expectNothingLost(settings, team, workload)
    await eventually(() => metric('drydock_database_pool{state="busy"}')).toBe(0)

    await postgres.stop('fast')
    expect(await server.stop()).toBe(0)
  },
)

test('SIGTERM answers the request that is under way, ends the streams, and stops', async () => {
  const server = await command.start(faultSettings(command))
  const headers = await signIn(server.url)
  const stream = await follow(server.url, headers)
  const creation = request(`${server.url}/api/projects/`, {
    method: 'POST',
    // As a proxy does, which must not hold the server up.
    agent: new Agent({ keepAlive: true }),
    headers: { ...headers, 'content-type': 'application/json', expect: '100-continue' },
  })
  await once(creation, 'continue')

  server.child.kill('SIGTERM')
  await eventually(() => stream.isOpen).toBe(false)
  const [reply] = await once(
    creation.end(JSON.stringify({ projectData: PROJECT_DATA })),
    'response',
  )
  expect(reply.resume().statusCode).toBe(201)
  await expect.poll(() => server.child.exitCode, { timeout: 40_000 }).toBe(0)
})
