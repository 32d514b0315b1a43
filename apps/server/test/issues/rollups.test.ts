import { addDays } from '@drydock/contracts'
import fc from 'fast-check'
import { beforeAll, expect, test } from 'vitest'
import { mergeRows } from '../../src/modules/issues/rollups/index.ts'
import { ROLLUPS } from '../../src/modules/issues/rollups/tables.ts'
import { START, useDrydock } from '../support/drydock.ts'
import { newProject } from '../support/projects.ts'

const drydock = useDrydock()
let bot

beforeAll(async () => {
  bot = await drydock.bot()
})

const STATUSES = [
  'new_issue',
  'retest_required',
  'fix_confirmed',
  'accepted_risk',
  'false_positive',
]
const pastDay = fc.integer({ min: 1, max: 200 }).map((days) => addDays(START.slice(0, 10), -days))
const score = fc.constantFrom(null, 0, 2, 4)

const edit = fc.record(
  {
    status: fc.constantFrom(...STATUSES),
    totalScore: score,
    discoveredAt: pastDay,
    sla: pastDay,
    draft: fc.constant(false),
  },
  { requiredKeys: [] },
)

const row = fc.tuple(
  fc.constantFrom('a', 'b', 'c'),
  fc.constantFrom('Low', 'High'),
  fc.constantFrom('Open', 'Fixed'),
  pastDay,
  pastDay,
)

const step = (name, ...values) => fc.tuple(fc.constant(name), ...values)
const anyStep = fc.oneof(
  step('write', edit, fc.boolean()),
  step('change', fc.nat(), edit),
  step('change', fc.nat(), edit),
  step('changeAll', fc.constantFrom(...STATUSES)),
  step('remove', fc.nat()),
  step('importRows', fc.array(row, { minLength: 1, maxLength: 3 }), fc.boolean()),
  step('recalculate', fc.integer({ min: 0, max: 40 })),
  step('merge'),
)

function stepsIn({ params }, issues) {
  const issue = (index) => ({ issueID: issues[index % issues.length].id })
  return {
    async write(body, draft) {
      const reply = await bot.call('createIssue', { params, body: { ...body, name: 'New', draft } })
      if (reply.ok) issues.push(reply.body)
      return reply
    },
    change: (index, body) => bot.call('updateIssue', { params: issue(index), body }),
    changeAll: (status) =>
      bot.call('changeProjectIssues', { params, body: { filter: {}, change: { status } } }),
    remove: (index) => bot.call('deleteIssue', { params: issue(index) }),
    importRows(rows, dryRun) {
      const lines = [
        'Title,Severity,Status,Discovered,Closed',
        ...rows.map((cells) => cells.join()),
      ]
      const file = { content: lines.join('\n'), name: 'issues.csv' }
      return bot.ok('importScan', {
        params,
        body: { source: 'sheet', closeMissing: true, dryRun },
        file,
      })
    },
    recalculate: (days) =>
      bot.call('setProjectSla', {
        params,
        body: { SLADaysDefault: days, recalculateSLAForIssues: true },
      }),
    merge: () => mergeRows(drydock.ctx, 1),
  }
}

/** The rows in which a rollup and a recount of the issues differ. */
const differences = ({ table, view, keys }) => drydock.ctx.sql.query`
  SELECT ${keys}, sum(count)::int FROM (
    SELECT ${keys}, count FROM ${table} UNION ALL SELECT ${keys}, -1 FROM ${view}
  ) both_sides GROUP BY ${keys} HAVING sum(count) <> 0`

const outdatedCopies = () => drydock.ctx.sql.query`
  SELECT id, "projectId", number, draft, "totalScore" FROM issues
  EXCEPT SELECT "issueId", "projectId", number, draft, "totalScore" FROM issue_contents`

/** All that is kept beside the issues, and no longer agrees with them. */
const drift = async () =>
  (await Promise.all([...Object.values(ROLLUPS).map(differences), outdatedCopies()])).flat()

/** A search for nothing matches every issue, but is counted from the issues themselves. */
async function expectSameCounts({ params }) {
  for (const field of ['status', 'totalScore', 'slaState', 'overdue', 'isCompleted']) {
    const values = (body) => bot.ok('listProjectFilterValues', { params, query: { field }, body })
    expect(await values({})).toEqual(await values({ q: '' }))
  }
}

test('the rollups equal a recount after any changes, also when they come at once', async () => {
  const worked = new Set()
  const rounds = fc.array(fc.array(anyStep, { minLength: 1, maxLength: 4 }), {
    minLength: 3,
    maxLength: 6,
  })
  await fc.assert(
    fc.asyncProperty(rounds, async (together) => {
      drydock.setTime(START)
      const project = await newProject(bot)
      const steps = stepsIn(project, [
        await project.write({ totalScore: 2, status: 'false_positive' }),
        await project.write({ totalScore: 4 }),
        await project.write({ draft: true }),
      ])
      for (const [round, atOnce] of together.entries()) {
        drydock.setTime(Date.parse(START) + round * 9.3 * 86_400_000)
        await Promise.all(
          atOnce.map(async ([name, ...values]) => {
            if ((await steps[name](...values))?.ok ?? true) worked.add(name)
          }),
        )
        expect(await drift()).toEqual([])
      }
      await expectSameCounts(project)
    }),
    { numRuns: 12, seed: 12 },
  )
  expect(worked).toEqual(new Set(Object.keys(stepsIn({}, []))))
}, 120_000)

test('a merge leaves one row for issues that stand alike, and a deleted project leaves none', async () => {
  const project = await newProject(bot)
  const issues = [await project.write(), await project.write()]
  for (const issue of issues) await project.change(issue, { status: 'retest_required' })
  const where = { projectId: project.id }
  const { issueCount, issueMove } = drydock.ctx.db

  await mergeRows(drydock.ctx, 1)
  expect(await issueCount.findMany({ where })).toMatchObject([
    { status: 'retest_required', count: 2 },
  ])
  expect(await issueMove.findMany({ where })).toMatchObject([{ isFirst: true, count: 2 }])

  await bot.ok('deleteProject', { params: project.params })
  expect([await issueCount.count({ where }), await issueMove.count({ where })]).toEqual([0, 0])
})

test("the rollups stay exact when a server's clock is behind that of the issue's publication", async () => {
  drydock.setTime(Date.parse(START) + 60_000)
  const project = await newProject(bot)
  const issue = await project.write({ totalScore: 2 })
  drydock.setTime(START)
  await project.change(issue, { status: 'fix_confirmed' })
  drydock.setTime(Date.parse(START) + 120_000)
  await project.change(issue, { totalScore: 4 })
  expect(await drift()).toEqual([])
})
