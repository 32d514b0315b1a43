// Editors and assignees, each in a project of their own, ask again as soon as they have an answer.
import { report, summarise, timed } from '../measure.mjs'
import { seededRandom } from '../seed/vocabulary.mjs'
import { changeStatus } from './changes.mjs'
import { filteredPage, inTurn, mixedSearch } from './reads.mjs'

/** Each action with its share of 20 requests. */
function actionsOf(client, member) {
  const { projectId, issueIds } = member
  let changes = 0
  const mix = [
    [7, (run) => filteredPage(client, projectId, run)],
    [7, (run) => client.get(`/issues/${inTurn(issueIds, run)}/`)],
    [1, () => client.get('/notifications/unread/')],
    [1, (run) => client.post(`/projects/${projectId}/issues/filter/?limit=20`, mixedSearch(run))],
    [1, () => client.get(`/projects/${projectId}/dashboard/`)],
    [2, () => changeStatus(client, member, changes++)],
    [
      1,
      (run) => client.post(`/issues/${inTurn(issueIds, run)}/messages/`, { text: 'Seen again.' }),
    ],
  ]
  return mix.flatMap(([share, action]) => Array.from({ length: share }, () => action))
}

export async function crowd({ as, cast, settle, options: { seconds } }) {
  const random = seededRandom(5)
  const times = []
  const errors = []
  const end = performance.now() + seconds * 1000

  async function work(member) {
    const actions = actionsOf(as(member), member)
    for (let run = 0; performance.now() < end; run++) {
      const action = random.pick(actions)
      times.push(await timed(() => action(run).catch((error) => errors.push(error))))
    }
  }

  const ms = await timed(() => Promise.all(cast.crowd.map(work)))
  const name = `${cast.crowd.length} users for ${seconds} s`
  report(name, (times.length * 1000) / ms, 'requests/s', { atLeast: 300 })
  report(`${name}, p95`, summarise(times).p95, 'ms', { atMost: 250 })
  report(`${name}, errors`, errors.length, '', { atMost: 0 })
  if (errors.length > 0) console.error(errors[0])
  report(`${name}, until the last notification`, await timed(settle), 'ms')
}
