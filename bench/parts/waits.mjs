// Twelve people edit issues that a long job holds, while others work beside it.
import { setTimeout as sleep } from 'node:timers/promises'
import { createProject, formWith } from '../client.mjs'
import { sarifFile } from '../files/sarif.mjs'
import { expectCount, report, summarise, timed } from '../measure.mjs'
import { changeStatus } from './changes.mjs'
import { inTurn } from './reads.mjs'

const WRITERS = 12
const RESULTS = 10_000
const PAUSE_MS = 100

/** Half of the scan is known, so that it both holds issues and numbers new ones. */
const importing = (fields) => ({
  known: RESULTS / 2,
  prepare: async (admin, id) => {
    const form = await formWith(sarifFile(RESULTS), 'scan.sarif', fields)
    return async () => {
      const { created } = await admin.upload(`/projects/${id}/imports/`, form)
      expectCount('Created', created, RESULTS / 2)
    }
  },
})

const JOBS = {
  import: importing({}),
  'dry run': importing({ dryRun: 'true' }),
  'bulk change': {
    known: RESULTS,
    prepare: (admin, id) => async () => {
      const body = { filter: { source: 'Benchmark' }, change: { status: 'fix_confirmed' } }
      expectCount(
        'Changed',
        (await admin.post(`/projects/${id}/issues/bulk/`, body)).changed,
        RESULTS,
      )
    },
  },
}

/** Times `job`, and the slowest call of each of `probes`, which all go on until it is over. */
async function slowestDuring(job, probes) {
  let isOver = false
  async function repeat(probe) {
    const times = []
    for (let run = 0; !isOver; run++) {
      times.push(await timed(() => probe(run)))
      await sleep(PAUSE_MS)
    }
    return summarise(times).slowest
  }
  const [ms, ...slowest] = await Promise.all([
    timed(job).finally(() => (isOver = true)),
    ...probes.map(repeat),
  ])
  return { ms, slowest }
}

export async function waits({ admin, as, cast, settle }) {
  const writers = cast.crowd.slice(0, WRITERS)
  const team = [...new Set(writers.map(({ id }) => id))].map((userID) => ({
    userID,
    level: 'EDITOR',
  }))
  const other = as(cast.editor)

  for (const [name, { known, prepare }] of Object.entries(JOBS)) {
    const id = await createProject(admin, 'Busy', team)
    await admin.upload(`/projects/${id}/imports/`, await formWith(sarifFile(known), 'scan.sarif'))
    const held = await admin.get(`/projects/${id}/issues/?limit=${WRITERS}`)
    const write = () => admin.post(`/projects/${id}/issues/`, { name: 'By hand' })
    const untouched = await write()
    const job = await prepare(admin, id)
    const tag = (client, issue, run) => client.patch(`/issues/${issue.id}/`, { tags: [`t${run}`] })
    await settle()

    const { ms, slowest } = await slowestDuring(job, [
      (run) => other.get(`/issues/${inTurn(cast.editor.issueIds, run)}/`),
      (run) => changeStatus(other, cast.editor, run),
      write,
      (run) => tag(admin, untouched, run),
      ...writers.map((writer, seat) => (run) => tag(as(writer), held[seat], run)),
    ])
    const [read, changed, written, edited] = slowest
    report(`The ${name} with ${WRITERS} writers`, ms, 'ms')
    report('  Slowest unrelated request', Math.max(read, changed), 'ms', { atMost: 0.05 * ms })
    report('  Slowest new issue there', written, 'ms', { atMost: 1_000 })
    report('  Slowest edit of an issue that it does not touch', edited, 'ms', { atMost: 1_000 })
    await admin.send('DELETE', `/projects/${id}/`)
  }
}
