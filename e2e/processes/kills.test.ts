// KILLS sets how many times each database's server is killed.
import { createHash } from 'node:crypto'
import { readdirSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { openArchive } from '../../apps/server/src/modules/system/backup/archive.ts'
import { createCaller } from '../../apps/server/test/support/caller.ts'
import { newProject } from '../../apps/server/test/support/projects.ts'
import { expectNothingLost, finishWork, inDatabase, skipMailPause } from '../support/aftermath.ts'
import { createCycles } from '../support/cycles.ts'
import { DATABASES, faultSettings } from '../support/fault-settings.ts'
import { useCommand } from '../support/server.ts'
import { createWorkload, eventually, setUpTeam } from '../support/workload.ts'

const KILLS = Number(process.env.KILLS ?? 3)
const patience = { timeout: 120_000 + KILLS * 60_000 }
const command = useCommand()

/** A file that has a backup's name must be whole at any moment. */
async function expectWholeBackups(folder) {
  for (const name of readdirSync(folder).filter((each) => each.endsWith('.backup'))) {
    const file = await open(join(folder, name))
    await expect(openArchive(file).finally(() => file.close())).resolves.toHaveProperty('manifest')
  }
}

async function expectWholeVersions(admin, params, acknowledged) {
  const versions = await admin.ok('listReportVersions', { params })
  expect(versions.map(({ note }) => note)).toEqual(expect.arrayContaining(acknowledged))
  for (const { id, sha256 } of versions) {
    const file = await admin.ok('downloadReportVersion', { params: { ...params, versionID: id } })
    expect(createHash('sha256').update(file).digest('hex')).toBe(sha256)
  }
}

/** How many imported issues have the rule's tag, and its entry in their history how often. */
const ruleOutcomes = (settings, { id }) =>
  inDatabase(settings, (query) =>
    query(
      `SELECT DISTINCT tags, (SELECT count(*)::int FROM issue_changes WHERE "issueId" = i.id AND field = 'rule') AS times
       FROM issues i WHERE "projectId" = $1 AND source IS NOT NULL`,
      [id],
    ),
  )

test.for(DATABASES)('kill -9 under load loses nothing in $name', patience, async ({ create }) => {
  const settings = { ...faultSettings(command, await create()), BACKUP_DIR: command.newFolder() }
  let server = await command.start(settings)
  const team = await setUpTeam(server.url)
  const admin = { ok: (name, input) => createCaller(server.url, team.headers).ok(name, input) }
  await admin.ok('updateBackupSchedule', { body: { enabled: true, keep: 2 } })
  await admin.ok('createProjectRule', {
    params: team.project.params,
    body: { name: 'Scans', filter: { totalScore: 3 }, actions: [{ type: 'tag', tags: ['ruled'] }] },
  })
  const reported = await newProject(admin)
  await reported.write()
  const cycles = await createCycles(admin)
  const workload = createWorkload(team, () => server.url, {
    backup: (caller) => caller.call('requestBackup'),
    version: (caller, note) =>
      caller.call('createReportVersion', {
        params: reported.params,
        body: { label: note.slice(-12), note },
      }),
  })

  for (let kill = 1; kill <= KILLS; kill++) {
    const before = cycles.map(({ acknowledged }) => acknowledged)
    const idle = () => cycles.filter(({ acknowledged }, at) => acknowledged === before[at])
    async function killUnderLoad() {
      await workload.progress()
      await eventually(idle).toEqual([])
      // Each kill meets the work at another point.
      await setTimeout((kill * 137) % 500)
      await server.stop('SIGKILL')
    }
    await Promise.all([workload.during(killUnderLoad), ...cycles.map((cycle) => cycle.run())])
    await expectWholeBackups(settings.BACKUP_DIR)
    if (kill === KILLS) await skipMailPause(settings)
    server = await command.start(settings)
    for (const cycle of cycles) await cycle.expectWhole()
  }

  await finishWork(server.url, team)
  await expectWholeVersions(admin, reported.params, workload.acknowledged.version)
  expect(await admin.ok('getBackups')).toMatchObject({
    isRequested: false,
    last: { error: null },
    files: [{}, {}],
  })
  expect(await server.stop()).toBe(0)
  expect(workload.statuses).toEqual(new Set([200, 201, 202, 'cut off']))
  await expectNothingLost(settings, team, workload)
  expect(await ruleOutcomes(settings, team.project)).toEqual([{ tags: ['ruled'], times: 1 }])
})
