import { expectCount, reportTimes, sample } from '../measure.mjs'

/** The last two cannot be counted from the rollup. */
const FILTERS = [
  'isCompleted=false&totalScore=4,3',
  'status=new_issue&sort=sla',
  'slaState=overdue&sort=-updated',
  'ports=443&isCompleted=false',
  'tags=external&sort=name',
]

/** A CVE, a host or a library: each is in 50 to 2,500 of a million issues. */
function rareText(run) {
  const rule = (run * 131) % 2_000
  const texts = [
    `CVE-${2018 + (rule % 8)}-${10_000 + rule * 37}`,
    `host-${(run * 977) % 20_000}.example.com`,
    `lib${100 + (rule % 300)}`,
  ]
  return texts[run % texts.length]
}

/** Each is in 5% of the issues. */
const COMMON_WORDS = ['traversal', 'overflow', 'smuggling', 'clickjacking', 'cleartext']

export const inTurn = (list, run) => list[run % list.length]

export const filteredPage = (client, projectId, run) =>
  client.get(`/projects/${projectId}/issues/filter/?limit=20&${inTurn(FILTERS, run)}`)

export const mixedSearch = (run) => ({ q: run % 2 ? rareText(run) : inTurn(COMMON_WORDS, run) })

export async function pages({
  admin,
  as,
  cast: { typical, largest, editor, assignee, issues },
  floor,
}) {
  const callers = { admin, editor: as(editor), assignee: as(assignee) }
  for (const [role, client] of Object.entries(callers)) {
    const times = await sample(300, (run) => filteredPage(client, typical.id, run))
    reportTimes(`Filtered page in a project of 5,000, as ${role}`, times, { median: 10, p95: 25 })
  }
  reportTimes(
    'Filtered page in the largest project',
    await sample(50, (run) => filteredPage(admin, largest.id, run)),
    { median: 15 },
  )
  const firstPage = async () =>
    expectCount('All issues', (await admin.post('/issues/filter/?limit=20')).total, issues)
  reportTimes('First page of all projects', await sample(30, firstPage), { p95: 2 * floor.groupBy })
  reportTimes('List of projects, with counts', await sample(20, () => admin.get('/projects/')))

  const read = (run) => callers.editor.get(`/issues/${inTurn(editor.issueIds, run)}/`)
  reportTimes('One issue', await sample(300, read), { median: 5 })
}

export async function search({ admin, cast: { typical, largest } }) {
  const inProject =
    ({ id }) =>
    (run) =>
      admin.post(`/projects/${id}/issues/filter/?limit=20`, mixedSearch(run))
  const everywhere = (q) => admin.post('/issues/filter/?limit=20', { q })
  reportTimes('Search in a project of 5,000', await sample(100, inProject(typical)), { p95: 50 })
  reportTimes('Search in the largest project', await sample(100, inProject(largest)), { p95: 50 })
  reportTimes(
    'Search in all projects for a CVE, host or library',
    await sample(60, (run) => everywhere(rareText(run))),
    { p95: 200 },
  )
  reportTimes(
    'Search in all projects for a word in 5% of issues',
    await sample(25, (run) => everywhere(inTurn(COMMON_WORDS, run))),
    { p95: 200 },
  )
}

export async function dashboards({ admin, cast: { typical, largest }, floor }) {
  const measure = async (name, runs, route, p95) =>
    reportTimes(name, await sample(runs, () => admin.get(route)), { p95 })
  const trends = 'dashboard/trends/?days=365'
  await measure('Dashboard of 5,000', 100, `/projects/${typical.id}/dashboard/`, 25)
  await measure('Dashboard of the largest project', 50, `/projects/${largest.id}/dashboard/`, 150)
  await measure('Dashboard of all projects', 20, '/dashboard/', 2 * floor.groupBy)
  await measure('A year of trends of 5,000', 50, `/projects/${typical.id}/${trends}`, 100)
  await measure(
    'A year of trends of the largest project',
    20,
    `/projects/${largest.id}/${trends}`,
    100,
  )
  await measure('A year by month of 5,000', 20, `/projects/${typical.id}/dashboard/figures/`)
  await measure('A year by month of all projects', 3, '/dashboard/figures/')
  await measure('A year of trends of all projects', 20, `/${trends}`, 500)
}
