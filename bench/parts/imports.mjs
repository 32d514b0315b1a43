import { readFile } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { createProject, formWith } from '../client.mjs'
import { sarifFile } from '../files/sarif.mjs'
import { expectCount, probed, report, sample, summarise, timed } from '../measure.mjs'
import { AREAS } from '../seed/vocabulary.mjs'
import { filteredPage } from './reads.mjs'

const RUNS = 3
const POLL_MS = 20
const RULES = 20

const scanOf = async (count, path, ending = '') =>
  formWith(new Blob([path ? await readFile(path) : sarifFile(count), ending]), 'scan.sarif')

/** Lends a new project with two editors. Its import is over when both have been notified. */
async function withProject({ admin, as, cast, settle }, work) {
  const team = [cast.editor, cast.assignee]
  const localUsers = team.map(({ id }) => ({ userID: id, level: 'EDITOR' }))
  const id = await createProject(admin, 'Imported', localUsers)
  const upload = (scan) => admin.upload(`/projects/${id}/imports/`, scan)
  const unread = async (member) => JSON.stringify(await as(member).get('/notifications/unread/'))

  async function importNew(scan, count) {
    const before = await Promise.all(team.map(unread))
    expectCount('Created', (await upload(scan)).created, count)
    for (const [index, member] of team.entries())
      while ((await unread(member)) === before[index]) await sleep(POLL_MS)
  }

  await settle()
  const result = await work({ id, upload, importNew })
  await admin.send('DELETE', `/projects/${id}/`)
  return result
}

/** The median of a few first imports of 10,000 results, of their repeats, and of rescans that find the same. */
export async function timeImports(stage) {
  const scan = await scanOf(10_000, stage.options.sarif)
  const rescan = await scanOf(10_000, stage.options.sarif, '\n')
  const runs = []
  while (runs.length < RUNS) {
    await withProject(stage, async ({ upload, importNew }) => {
      const again = (file) =>
        timed(async () => expectCount('Unchanged', (await upload(file)).unchanged, 10_000))
      const first = await timed(() => importNew(scan, 10_000))
      await stage.settle()
      runs.push({ first, repeat: await again(scan), rescan: await again(rescan) })
    })
  }
  const median = (kind) => summarise(runs.map((run) => run[kind])).median
  return { first: median('first'), repeat: median('repeat'), rescan: median('rescan') }
}

/** One rule assigns each result, and another tags it. The last has run when its tag is there. */
async function timeImportWithRules(stage, scan, count, runCount) {
  const { admin, cast } = stage
  const runs = []
  while (runs.length < runCount) {
    await withProject(stage, async ({ id, importNew }) => {
      for (let index = 0; index < RULES; index++) {
        const tag = { type: 'tag', tags: [`team-${index}`] }
        const assign = { type: 'assign', userID: cast.assignee.id }
        await admin.send('POST', `/projects/${id}/rules/`, {
          name: `Rule ${index}`,
          filter: { paths: `src/${AREAS[index % AREAS.length]}/*` },
          actions: [index < AREAS.length ? assign : tag],
        })
      }
      const last = `/projects/${id}/issues/filter/?tags=team-${RULES - 1}&limit=1`
      let imported
      const applied = await timed(async () => {
        imported = await timed(() => importNew(scan, count))
        while ((await admin.get(last)).total === 0) await sleep(POLL_MS)
      })
      runs.push({ imported, applied })
    })
  }
  const median = (kind) => summarise(runs.map((run) => run[kind])).median
  return { imported: median('imported'), applied: median('applied') }
}

/** Gives the function that imports one new finding into a project of its own. */
async function oneRowImporter({ admin }) {
  const id = await createProject(admin, 'One row at a time')
  let row = 0
  return async () => {
    const form = await formWith(`Title,Severity\nFinding ${++row},High\n`, 'row.csv')
    expectCount('Created', (await admin.upload(`/projects/${id}/imports/`, form)).created, 1)
  }
}

export async function imports(stage) {
  const { as, cast, floor, options } = stage
  const { first, repeat, rescan } = await timeImports(stage)
  report('Import of 10,000', first, 'ms', { atMost: 3 * floor.insert })
  report('The same file again', repeat, 'ms', { atMost: 1.5 * floor.insert })
  report('Another file with the same results', rescan, 'ms', { atMost: floor.insert })
  const usualScan = await scanOf(10_000, options.sarif)
  const { imported, applied } = await timeImportWithRules(stage, usualScan, 10_000, RUNS)
  report('Import of 10,000 with twenty rules', imported, 'ms', { atMost: 1.25 * first })
  report('Until all twenty have acted', applied, 'ms', { atMost: 1.25 * first })

  const scan = await scanOf(100_000, options.largeSarif)
  const other = as(cast.editor)
  const importOneRow = await oneRowImporter(stage)
  const usual = await sample(20, importOneRow)
  let run = 0
  const { ms, probe, probes } = await withProject(stage, ({ importNew }) =>
    probed(
      () => importNew(scan, 100_000),
      () => filteredPage(other, cast.typical.id, run++),
      { probe: importOneRow, pauseMs: 1_000 },
    ),
  )
  report('Import of 100,000', ms, 'ms', { atMost: 12 * first })
  report("Another user's list meanwhile, p95", probe.p95, 'ms', { atMost: 150 })
  report('A one-row import, median', usual.median, 'ms')
  report('The same meanwhile, median', probes[0].median, 'ms', { atMost: 3 * usual.median })
  report('The same meanwhile, slowest', probes[0].slowest, 'ms')

  const tenfold = await timeImportWithRules(stage, scan, 100_000, 1)
  report('Until twenty rules have acted on 100,000', tenfold.applied, 'ms', {
    atMost: 12 * applied,
  })
}
