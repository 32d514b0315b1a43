import { addDays, SLA_STATES } from '@drydock/contracts'
import fc from 'fast-check'
import { afterEach, beforeAll, expect, test } from 'vitest'
import { storedSystemSettings } from '../../src/platform/settings.ts'
import { useDrydock } from '../support/drydock.ts'
import { newProject } from '../support/projects.ts'

const drydock = useDrydock()
let bot, project

beforeAll(async () => {
  bot = await drydock.bot()
  project = await newProject(bot)
})

afterEach(() => storedSystemSettings.clear(drydock.ctx))

const setDay = (day) => drydock.setTime(`${day}T12:00:00Z`)

async function stateOn(day, issue) {
  setDay(day)
  const { slaState, slaDaysLeft } = await project.read(issue)
  return [slaState, slaDaysLeft]
}

test.each([
  ['critical', '2026-03-07'],
  ['high', '2026-03-30'],
  ['medium', '2026-05-29'],
  ['low', '2026-06-28'],
  ['info', null],
])('a %s issue of 1 March is due %s', async (totalScore, sla) => {
  expect((await project.write({ totalScore })).sla).toBe(sla)
})

test('an open issue nears its deadline and passes it', async () => {
  const issue = await project.write({ totalScore: 'high' })
  expect(await stateOn('2026-03-26', issue)).toEqual(['not_overdue', 4])
  expect(await stateOn('2026-03-27', issue)).toEqual(['soon_overdue', 3])
  expect(await stateOn('2026-03-30', issue)).toEqual(['soon_overdue', 0])
  expect(await stateOn('2026-03-31', issue)).toEqual(['overdue', -1])
})

test.each([
  ['2026-03-30', ['remediated_on_time', 0]],
  ['2026-03-31', ['remediated_late', -1]],
])('fixed on %s, the outcome stays, even after a new score', async (day, outcome) => {
  const issue = await project.write({ totalScore: 'high' })
  setDay(day)
  await project.change(issue, { status: 'fix_confirmed' })
  await project.change(issue, { totalScore: 'critical' })
  expect(await stateOn('2026-06-15', issue)).toEqual(outcome)
})

test('a dismissed issue has no SLA, and reopening keeps the deadline', async () => {
  const issue = await project.write({ totalScore: 'high' })
  expect((await project.change(issue, { status: 'accepted_risk' })).slaState).toBe('no_sla')
  setDay('2026-04-10')
  expect(await project.change(issue, { status: 'new_issue' })).toMatchObject({
    sla: '2026-03-30',
    slaState: 'overdue',
    completed: null,
  })
})

test('a new score keeps the start, and a manual date until the clock is restarted', async () => {
  const issue = await project.write({ totalScore: 'high' })
  setDay('2026-03-10')
  expect((await project.change(issue, { totalScore: 'critical' })).sla).toBe('2026-03-07')
  await project.change(issue, { sla: '2026-12-01' })
  expect(await project.change(issue, { totalScore: 'high' })).toMatchObject({
    sla: '2026-12-01',
    slaManualSet: true,
  })
  expect(await project.change(issue, { slaRecalculate: true })).toMatchObject({
    sla: '2026-04-08',
    slaManualSet: false,
  })
})

test('the clock starts at publication, or at the day of discovery', async () => {
  const draft = await project.write({ totalScore: 'critical', draft: true })
  expect(draft.sla).toBeNull()
  setDay('2026-03-10')
  expect((await project.change(draft, { draft: false })).sla).toBe('2026-03-16')
  expect((await project.write({ totalScore: 'critical', discoveredAt: '2026-01-01' })).sla).toBe(
    '2026-01-07',
  )
})

test("days are those of the instance's time zone", async () => {
  await storedSystemSettings.write(drydock.ctx, { timezone: 'Pacific/Auckland' })
  const issue = await project.write({ totalScore: 'critical' })
  expect(issue.sla).toBe('2026-03-08')
  drydock.setTime('2026-03-08T10:59:59Z')
  expect((await project.read(issue)).slaState).toBe('soon_overdue')
  drydock.setTime('2026-03-08T11:00:00Z')
  expect((await project.read(issue)).slaState).toBe('overdue')
})

test('the filters, in SQL, agree with the state that each issue shows', async () => {
  const sample = await newProject(bot)
  const stories = fc.record({
    totalScore: fc.constantFrom(0, 3, 4, 4),
    start: fc.integer({ min: 0, max: 12 }),
    later: fc.integer({ min: 0, max: 9 }),
    status: fc.constantFrom(
      'new_issue',
      'retest_required',
      'fix_confirmed',
      'fix_confirmed',
      'false_positive',
    ),
  })
  for (const { totalScore, start, later, status } of fc.sample(stories, { seed: 1, numRuns: 60 })) {
    setDay(addDays('2026-03-01', start))
    const issue = await sample.write({ totalScore })
    setDay(addDays('2026-03-01', start + later))
    await sample.change(issue, { status })
  }

  const seen = new Set()
  for (let offset = 0; offset < 24; offset += 1) {
    setDay(addDays('2026-03-01', offset))
    const all = await sample.issues()
    const inStates = (...states) => all.filter(({ slaState }) => states.includes(slaState))
    for (const state of SLA_STATES)
      expect(await sample.issues({ slaState: state })).toEqual(inStates(state))
    expect(await sample.issues({ overdue: true })).toEqual(inStates('overdue', 'remediated_late'))
    expect(await sample.issues({ overdue: 'no-sla' })).toEqual(inStates('no_sla'))
    for (const { slaState } of all) seen.add(slaState)
  }
  expect(seen).toEqual(new Set(SLA_STATES))
})
