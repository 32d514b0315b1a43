import { beforeAll, describe, expect, test } from 'vitest'
import { useDrydock } from '../support/drydock.ts'
import { grant, newProject } from '../support/projects.ts'

const drydock = useDrydock()
let owner

beforeAll(async () => {
  owner = await drydock.bot()
})

describe('trends', () => {
  const on = (day) => drydock.setTime(`2026-03-${day}T12:00:00Z`)

  test('replay rescoring, reopening, dismissal, publication and age', async () => {
    const project = await newProject(owner)
    const [rescored, reopened, dismissed] = [
      await project.write({ totalScore: 2 }),
      await project.write({ totalScore: 4 }),
      await project.write({ totalScore: 1 }),
    ]
    const draft = await project.write({ totalScore: 3, draft: true })
    await project.write({ totalScore: 1, discoveredAt: '2025-12-15' })
    on('02')
    await project.change(rescored, { totalScore: 3 })
    await project.change(reopened, { status: 'fix_confirmed' })
    on('03')
    await project.change(reopened, { status: 'fix_unconfirmed' })
    await project.change(dismissed, { status: 'false_positive', comment: 'Not real' })
    await project.change(draft, { draft: false })
    on('10')
    await project.change(reopened, { status: 'fix_confirmed', totalScore: 3 })
    await project.change(rescored, { status: 'fix_confirmed' })
    await project.write({ totalScore: 4, discoveredAt: '2026-03-02', status: 'fix_confirmed' })

    const trends = await owner.ok('getProjectTrends', {
      params: project.params,
      query: { days: 11 },
    })
    const openOn = (day) =>
      Object.values(trends.points.find(({ to }) => to === day).open).slice(0, 4)
    expect(
      ['2026-02-28', '2026-03-01', '2026-03-02', '2026-03-03', '2026-03-10'].map(openOn),
    ).toEqual([
      [0, 0, 0, 1],
      [1, 0, 1, 2],
      [1, 1, 0, 2],
      [2, 2, 0, 1],
      [0, 1, 0, 1],
    ])
    expect(trends).toMatchObject({
      totals: { opened: 5, reopened: 1, fixed: 4, dismissed: 1 },
      timeToFix: [
        { severity: 'critical', issues: 1, medianDays: 8 },
        { severity: 'high', issues: 2, medianDays: 9 },
      ],
      fixedOnTime: 2,
      fixedLate: 1,
      ages: [
        { open: { high: 1 } },
        { open: { high: 0 } },
        { minDays: 31, open: { low: 1 } },
        {},
        { maxDays: null },
      ],
    })

    const weekly = await owner.ok('getProjectTrends', {
      params: project.params,
      query: { days: 46, to: '2026-03-02' },
    })
    expect([weekly.points[0].from, weekly.points.at(-1)]).toMatchObject([
      '2026-01-16',
      { from: '2026-02-24', opened: 4, fixed: 1 },
    ])
  })

  test('rank projects, narrow to a group, and leave out what the caller cannot see', async () => {
    const [lead, assignee] = [await drydock.bot(), await drydock.bot()]
    const calm = await newProject(lead, [[assignee, 'LIMITED']], { name: 'Calm' })
    const late = await newProject(lead, [], { name: 'Late' })
    await grant(drydock, await calm.write({ totalScore: 1 }), assignee, 'READ')
    await calm.write({ totalScore: 4 })
    await late.write({ totalScore: 2, discoveredAt: '2025-06-01' })
    const group = await lead.ok('createProjectGroup', {
      body: { name: 'Group', projectsBatch: [late.id] },
    })

    expect((await lead.ok('getTrends')).attention).toMatchObject([
      { name: 'Late', overdue: 1 },
      { name: 'Calm', critical: 1, open: 2 },
    ])
    expect(await lead.ok('getTrends', { query: { groupID: group.id } })).toMatchObject({
      attention: [{ name: 'Late' }],
      totals: { opened: 0 },
    })
    expect(await assignee.ok('getTrends')).toMatchObject({ attention: [], totals: { opened: 1 } })
  })
})
