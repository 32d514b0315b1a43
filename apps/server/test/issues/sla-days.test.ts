import { beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { useDrydock } from '../support/drydock.ts'
import { newProject } from '../support/projects.ts'

const drydock = useDrydock()
let admin, project

beforeAll(async () => {
  admin = await drydock.bot('admin')
})

beforeEach(async () => {
  project = await newProject(admin)
})

const inProject = (body, params) => ({ params: { ...project.params, ...params }, body })

describe('SLA days', () => {
  test('each value falls back from the project to the global to the built-in one', async () => {
    onTestFinished(() => admin.ok('resetGlobalSla'))
    await admin.ok('setGlobalSla', { body: { SLADaysHigh: 10, SLADaysInfo: 2 } })
    const config = await admin.ok('setProjectSla', inProject({ SLADaysInfo: 0, SLADaysDefault: 1 }))
    expect(config).toMatchObject({
      actual: { SLADaysInfo: 0, SLADaysDefault: 1, SLADaysHigh: null },
      default: { SLADaysInfo: 2, SLADaysDefault: null, SLADaysHigh: 10, SLADaysCritical: 7 },
    })
    const deadlineOf = async (totalScore) => (await project.write({ totalScore })).sla
    expect([
      await deadlineOf(4),
      await deadlineOf(3),
      await deadlineOf(0),
      await deadlineOf(null),
    ]).toEqual(['2026-03-07', '2026-03-10', null, '2026-03-01'])
    await admin.ok('resetProjectSla', inProject())
    expect(await deadlineOf(0)).toBe('2026-03-02')
  })

  test('recalculating keeps the start, skips manual and completed issues, and moves as many as previewed', async () => {
    const open = await project.write({ totalScore: 3 })
    await project.write({ totalScore: 3, status: 'fix_confirmed' })
    await project.change(await project.write({ totalScore: 3 }), { sla: '2026-12-01' })
    await project.write({ totalScore: 2 })
    await project.write({ totalScore: 1 })
    await project.write({ totalScore: 3, draft: true })
    drydock.setTime('2026-03-20T12:00:00Z')
    const days = { SLADaysHigh: 5, SLADaysMedium: 0 }

    expect((await admin.ok('setProjectSla', inProject(days))).recalculated).toBe(0)
    expect(await admin.ok('previewProjectSla', inProject(days))).toEqual({ issues: 2 })
    expect(
      (await admin.ok('setProjectSla', inProject({ recalculateSLAForIssues: true }))).recalculated,
    ).toBe(2)
    expect((await project.issues({ sort: 'number' })).map(({ sla }) => sla)).toEqual([
      '2026-03-05',
      '2026-03-30',
      '2026-12-01',
      null,
      '2026-06-28',
    ])
    expect((await project.history(open)).at(-1)).toMatchObject({
      field: 'sla',
      oldValue: '2026-03-30',
      newValue: '2026-03-05',
    })
    expect(await admin.ok('previewProjectSla', inProject({}))).toEqual({ issues: 0 })
  })

  test("a global recalculation leaves a project's own days alone", async () => {
    onTestFinished(() => admin.ok('resetGlobalSla'))
    const strict = await newProject(admin)
    await admin.ok('setProjectSla', { params: strict.params, body: { SLADaysCritical: 1 } })
    const [inheriting, own] = [
      await project.write({ totalScore: 4 }),
      await strict.write({ totalScore: 4 }),
    ]
    await admin.ok('setGlobalSla', { body: { SLADaysCritical: 3, recalculateSLAForIssues: true } })
    expect([(await project.read(inheriting)).sla, (await strict.read(own)).sla]).toEqual([
      '2026-03-03',
      '2026-03-01',
    ])
  })
})
