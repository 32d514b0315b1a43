import { beforeAll, describe, expect, test } from 'vitest'
import { emit } from '../../src/platform/events.ts'
import { about, newPerson, signInAs } from '../support/accounts.ts'
import { useDrydock } from '../support/drydock.ts'
import { newProject } from '../support/projects.ts'

const drydock = useDrydock()
let admin

beforeAll(async () => {
  admin = (await signInAs(drydock, 'admin')).caller
})

const register = (fields) => drydock.anonymous.call('createUser', { body: newPerson(fields) })

describe('the audit log', () => {
  const audit = (query) => admin.ok('listAuditRecords', { query })
  const typesOf = async (query) => (await audit(query)).map(({ type }) => type)

  test('has who did what to a user, when and from where', async () => {
    const { body: user } = await register({ userLogin: 'watched' })
    drydock.setTime('2026-03-01T13:00:00Z')
    await admin.ok('updateUser', about(user, { state: 'ACTIVE' }))
    await signInAs(drydock, 'watched', 'guess')
    await signInAs(drydock, 'watched')
    drydock.setTime('2026-03-01T14:00:00Z')
    await admin.ok('updateUser', about(user, { role: 'readonly' }))

    const query = { userID: user.id }
    expect(await typesOf(query)).toEqual([
      'user.role_changed',
      'session.started',
      'session.failed',
      'user.approved',
      'user.created',
    ])
    expect(await audit({ ...query, limit: 1 })).toMatchObject([
      {
        at: '2026-03-01T14:00:00.000Z',
        actorLogin: 'admin',
        address: '127.0.0.1',
        details: { userId: user.id, from: 'editor', to: 'readonly' },
        names: { [user.id]: 'watched' },
      },
    ])
    expect(await typesOf({ ...query, type: 'session', offset: 1 })).toEqual(['session.failed'])
    expect(await typesOf({ ...query, q: 'READONLY' })).toEqual(['user.role_changed'])
    expect(await typesOf({ ...query, q: '%' })).toEqual([])
    const period = { from: '2026-03-01T14:00:00+01:00', to: '2026-03-01T14:00:00Z' }
    expect(await typesOf({ ...query, ...period, type: 'user' })).toEqual(['user.approved'])
  })

  test('shows any type of event, and cuts long lists short only in the list', async () => {
    const project = await newProject(admin)
    const items = Array.from({ length: 25 }, (_, index) => index)
    await drydock.ctx.transaction(() => emit(drydock.ctx, 'later.added', { items }, project.id))

    expect(await admin.ok('listAuditTypes')).toContain('later.added')
    const [record, created] = await audit({ projectID: project.id })
    expect([record.omitted, created.names[project.id]]).toEqual([{ items: 5 }, 'Shop'])
    const full = await admin.ok('getAuditRecord', { params: { recordID: record.id } })
    expect(full.details).toEqual({ items })
  })
})
