// Editors and assignees, each in a project of their own, ask again as soon as they have an answer.
import { createClient } from '../client.mjs'
import { report, summarise, timed } from '../measure.mjs'
import { seededRandom } from '../seed/vocabulary.mjs'
import { withServer } from '../server.mjs'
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

async function runCrowd(members, clientOf, seconds) {
  const random = seededRandom(5)
  const times = []
  const errors = []
  const end = performance.now() + seconds * 1000

  async function work(member, seat) {
    const actions = actionsOf(clientOf(member, seat), member)
    for (let run = 0; performance.now() < end; run++) {
      const action = random.pick(actions)
      times.push(await timed(() => action(run).catch((error) => errors.push(error))))
    }
  }

  const ms = await timed(() => Promise.all(members.map(work)))
  if (errors.length > 0) console.error(errors[0])
  return { rate: (times.length * 1000) / ms, p95: summarise(times).p95, errors: errors.length }
}

export async function crowd({ as, cast, settle, options: { seconds } }) {
  const { rate, p95, errors } = await runCrowd(cast.crowd, as, seconds)
  const name = `${cast.crowd.length} users for ${seconds} s`
  report(name, rate, 'requests/s', { atLeast: 400 })
  report(`${name}, p95`, p95, 'ms', { atMost: 150 })
  report(`${name}, errors`, errors, '', { atMost: 0 })
  report(`${name}, until the last notification`, await timed(settle), 'ms')
}

/** The same people, half of them on a second server. */
export const replicas = ({ server, storage, cast, settle, options: { seconds } }) =>
  withServer(storage, async (second) => {
    const clientOf = ({ token }, seat) =>
      createClient(inTurn([server, second], seat >> 1).url, token)
    const { rate, p95, errors } = await runCrowd(cast.crowd, clientOf, seconds / 2)
    report('The same users on two servers', rate, 'requests/s')
    report('The same users on two servers, p95', p95, 'ms')
    report('The same users on two servers, errors', errors, '', { atMost: 0 })
    await settle()
  })
