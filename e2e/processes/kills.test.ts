// KILLS sets how many times each database's server is killed.
import { setTimeout } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { expectNothingLost, finishWork, skipMailPause } from '../support/aftermath.ts'
import { DATABASES, faultSettings } from '../support/fault-settings.ts'
import { useCommand } from '../support/server.ts'
import { createWorkload, setUpTeam } from '../support/workload.ts'

const KILLS = Number(process.env.KILLS ?? 3)
const patience = { timeout: 120_000 + KILLS * 60_000 }
const command = useCommand()

test.for(DATABASES)('kill -9 under load loses nothing in $name', patience, async ({ create }) => {
  const settings = faultSettings(command, await create())
  let server = await command.start(settings)
  const team = await setUpTeam(server.url)
  const workload = createWorkload(team, () => server.url)

  for (let kill = 1; kill <= KILLS; kill++) {
    await workload.during(async () => {
      await workload.progress()
      // Each kill meets the work at another point.
      await setTimeout((kill * 137) % 500)
      await server.stop('SIGKILL')
    })
    if (kill === KILLS) await skipMailPause(settings)
    server = await command.start(settings)
  }

  await finishWork(server.url, team)
  expect(await server.stop()).toBe(0)
  expect(workload.statuses).toEqual(new Set([200, 201, 202, 'cut off']))
  await expectNothingLost(settings, team, workload)
})
