// Work on more issues than one batch holds, where one batch is stored while the next is worked out.
import { LIMITS } from '@drydock/contracts'
import { beforeAll, beforeEach, expect, test } from 'vitest'
import { useDrydock } from '../support/drydock.ts'
import { newProject } from '../support/projects.ts'
import { sarifReport } from '../support/reports.ts'

const COUNT = 2_100
const RESULTS = Array.from({ length: COUNT }, (_, index) => ({ rule: `rule-${index}` }))
const [FIRST_SCAN, SECOND_SCAN] = ['2025-03-01T10:00:00.000Z', '2025-03-08T10:00:00.000Z']

const drydock = useDrydock()
let bot, project

const scan = (results, endTimeUtc) =>
  project.import(sarifReport(results, { invocations: [{ endTimeUtc }] }), {
    source: 'weekly',
    closeMissing: true,
  })

const issueNumbered = async (number) => {
  const [issue] = await drydock.ctx.sql.query`
    SELECT id FROM issues WHERE "projectId" = ${project.id}::uuid AND number = ${number}`
  return issue
}

const changeAll = (change) =>
  bot.call('changeProjectIssues', { params: project.params, body: { filter: {}, change } })

/** How many issues and places were last seen at each instant. */
async function sightings() {
  const rows = await drydock.ctx.sql.query`
    SELECT "lastSeen", count(*)::int FROM (
      SELECT "projectId", "lastSeen" FROM issues UNION ALL SELECT "projectId", "lastSeen" FROM occurrences
    ) seen WHERE "projectId" = ${project.id}::uuid GROUP BY 1`
  return Object.fromEntries(rows.map(({ lastSeen, count }) => [lastSeen.toISOString(), count]))
}

beforeAll(async () => {
  bot = await drydock.bot()
})

beforeEach(async () => {
  project = await newProject(bot)
  await scan(RESULTS, FIRST_SCAN)
})

test('a bulk change that fails in a later batch changes nothing, and otherwise changes all', async () => {
  const change = { status: 'fix_confirmed', addTags: ['retested'] }
  const full = await issueNumbered(1_001)
  const tags = Array.from({ length: LIMITS.tags }, (_, index) => `tag-${index}`)
  await project.change(full, { tags })
  const totalOf = async (filter) => (await project.page(filter)).total

  const refusal = await changeAll(change)
  expect(refusal.body.detail).toContain('Issue #1001 would have more than')
  expect(await totalOf({ status: ['fix_confirmed'] })).toBe(0)
  expect(await totalOf({ tags: ['retested'] })).toBe(0)

  await project.change(full, { tags: [] })
  expect((await changeAll(change)).body).toMatchObject({ matched: COUNT, changed: COUNT })
  expect(await totalOf({ status: ['fix_confirmed'] })).toBe(COUNT)
  expect(await totalOf({ tags: ['retested'] })).toBe(COUNT)
})

test('a rescan dates all that it saw, and its undo takes that back, also where an issue spans batches', async () => {
  const [first, last, gone] = await Promise.all([1, COUNT - 1, COUNT].map(issueNumbered))
  await bot.ok('mergeIssues', {
    params: { issueID: first.id },
    body: { issues: [last.id, gone.id] },
  })
  const before = await sightings()
  expect(before).toEqual({ [FIRST_SCAN]: 2 * COUNT - 2 })

  const rescan = await scan(RESULTS.slice(0, -1), SECOND_SCAN)
  expect(rescan.occurrences).toMatchObject({ created: 0, fixed: 1 })
  expect(await sightings()).toEqual({ [FIRST_SCAN]: 1, [SECOND_SCAN]: 2 * COUNT - 3 })

  await bot.ok('undoImport', { params: { ...project.params, importID: rescan.id }, body: {} })
  expect(await sightings()).toEqual(before)
})
