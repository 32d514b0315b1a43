// A statement for each row is what makes a tracker slow, and no clock is needed to see it.
import pg from 'pg'
import { beforeAll, expect, test, vi } from 'vitest'
import { useDrydock } from '../support/drydock.ts'
import { newProject } from '../support/projects.ts'
import { sarifReport } from '../support/reports.ts'

const drydock = useDrydock()
const SIZES = [25, 500]
let owner, assignee

beforeAll(async () => {
  owner = await drydock.user()
  assignee = await drydock.user()
})

/** A new connection is set up, and the job queue polls on a timer. */
const isHousekeeping = (text) =>
  text.startsWith('SET ') || (text.includes('pgboss') && !text.includes('INSERT INTO pgboss.job'))

async function statementsOf(work) {
  const query = vi.spyOn(pg.Client.prototype, 'query')
  try {
    await work()
    const texts = query.mock.calls.map(([given]) => given.text ?? given)
    return texts.filter((text) => !isHousekeeping(text)).length
  } finally {
    query.mockRestore()
  }
}

async function statementsAt(size) {
  const project = await newProject(owner, [[assignee, 'LIMITED']])
  const { params } = project
  const scan = sarifReport(Array.from({ length: size }, (_, index) => ({ rule: `rule-${index}` })))
  const page = (caller, body) => async () => {
    const query = { limit: 20 }
    expect((await caller.ok('filterProjectIssues', { params, query, body })).total).toBe(size)
  }
  const works = {
    import: async () => expect((await project.import(scan)).created).toBe(size),
    repeat: async () => expect((await project.import(scan)).unchanged).toBe(size),
    rescan: async () => expect((await project.import(`${scan}\n`)).unchanged).toBe(size),
    assign: () =>
      owner.ok('grantProjectIssues', {
        params,
        body: { filter: {}, userID: assignee.id, level: 'EDIT' },
      }),
    list: page(owner, {}),
    assigneesList: page(assignee, {}),
    search: page(owner, { q: 'rule' }),
    dashboard: () => owner.ok('getProjectDashboard', { params }),
    trends: () => owner.ok('getProjectTrends', { params }),
    change: () =>
      owner.ok('changeProjectIssues', {
        params,
        body: { filter: {}, change: { status: 'fix_confirmed' } },
      }),
  }
  const counts = {}
  for (const [name, work] of Object.entries(works)) counts[name] = await statementsOf(work)
  return counts
}

test('lists, dashboards, imports and bulk changes take as many statements for 500 issues as for 25', async () => {
  const [few, many] = [await statementsAt(SIZES[0]), await statementsAt(SIZES[1])]
  expect(Math.min(...Object.values(few))).toBeGreaterThan(0)
  expect(many).toEqual(few)
})
