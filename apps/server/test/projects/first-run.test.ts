import { expect, test } from 'vitest'
import { signInAs } from '../support/accounts.ts'
import { useDrydock } from '../support/drydock.ts'

const drydock = useDrydock()

test('the first steps follow a sample project and a teammate', async () => {
  const admin = (await signInAs(drydock, 'admin')).caller
  const steps = () => admin.ok('getFirstSteps')
  expect(await steps()).toEqual({ projectID: null, hasIssue: false, hasTeammate: false })

  const project = await admin.ok('createSampleProject')
  const params = { projectID: project.id }
  expect(await steps()).toEqual({ ...params, hasIssue: true, hasTeammate: false })
  expect(await admin.ok('listUsers')).toHaveLength(1)

  const { items } = await admin.ok('filterProjectIssues', { params })
  expect(new Set(items.map(({ slaState }) => slaState))).toContain('overdue')
  const records = await admin.ok('listAuditRecords', { query: { ...params, limit: 500 } })
  expect(new Set(records.map(({ at }) => at))).toEqual(
    new Set([drydock.ctx.clock.now().toISOString()]),
  )

  const teammate = await drydock.user()
  expect((await steps()).hasTeammate).toBe(true)
  await admin.ok('deleteUser', { params: { userID: teammate.id } })
  expect((await steps()).hasTeammate).toBe(false)
})
