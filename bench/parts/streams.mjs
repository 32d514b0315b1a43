// An edit that 300 open event streams all hear of.
import { createProject } from '../client.mjs'
import { expectCount, report, summarise, timed } from '../measure.mjs'
import { changeStatus } from './changes.mjs'

const STREAMS = 300
const ROUNDS = 3
const EDITS = 100

export async function streams({ admin, as, cast, settle }) {
  const watchers = [...new Map(cast.crowd.map((member) => [member.id, member])).values()]
  const team = watchers.map(({ id }) => ({ userID: id, level: 'READONLY' }))
  const id = await createProject(admin, 'Watched', team)
  const issueIds = []
  while (issueIds.length < EDITS)
    issueIds.push((await admin.post(`/projects/${id}/issues/`, { name: 'Watched' })).id)

  let run = 0
  async function timeEdits(times) {
    await settle()
    for (let edit = 0; edit < EDITS; edit++)
      times.push(await timed(() => changeStatus(admin, { issueIds }, run++)))
  }

  // In turns, since the machine's speed drifts.
  const [alone, watched] = [[], []]
  for (let round = 0; round < ROUNDS; round++) {
    await timeEdits(alone)
    const open = []
    const hearers = new Set()
    while (open.length < STREAMS) {
      const stream = await as(watchers[open.length % watchers.length]).follow()
      open.push(stream.on('data', (text) => text.includes(id) && hearers.add(stream)))
    }
    await timeEdits(watched)
    expectCount('Streams that heard', hearers.size, STREAMS)
    for (const stream of open) stream.destroy()
  }
  const { median } = summarise(alone)
  report('An edit with no event stream open, median', median, 'ms')
  report(`An edit with ${STREAMS} open, median`, summarise(watched).median, 'ms', {
    atMost: 1.2 * median,
  })
  await admin.send('DELETE', `/projects/${id}/`)
}
