import { beforeAll, describe, expect, test } from 'vitest'
import { emit } from '../../src/platform/events.ts'
import { about, newPerson, signInAs } from '../support/accounts.ts'
import { useDrydock } from '../support/drydock.ts'
import { sarifReport } from '../support/reports.ts'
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

  const latest = async (project, type) => (await audit({ projectID: project.id, type }))[0]

  test('has old and new values, and names what has since been renamed or deleted', async () => {
    const member = await drydock.user()
    const project = await newProject(admin, [[member, 'LIMITED']])
    const { params } = project
    const issue = await project.write({ name: 'Weak login', totalScore: 1 })
    await project.change(issue, { sla: '2026-04-01' })
    await project.change(issue, { status: 'fix_confirmed', totalScore: 3, sla: '2026-05-01' })
    await admin.ok('updateMember', { params, body: { userID: member.id, level: 'EDITOR' } })
    await admin.ok('updateProject', {
      params,
      body: { name: 'Store', reviewRequired: true, description: 'Text' },
    })

    expect(await latest(project, 'issues.changed')).toMatchObject({
      changes: [
        { field: 'status', from: 'new_issue', to: 'fix_confirmed' },
        { field: 'totalScore', from: 1, to: 3 },
        { field: 'sla', from: '2026-04-01', to: '2026-05-01' },
      ],
      names: { [project.id]: 'Store', [issue.id]: '#1' },
      formerNames: { [project.id]: 'Shop' },
      titles: { [issue.id]: 'Weak login' },
    })
    expect((await latest(project, 'project.members_set')).changes).toEqual([
      { field: 'level', of: member.id, from: 'LIMITED', to: 'EDITOR' },
    ])
    expect((await latest(project, 'project.changed')).changes).toEqual([
      { field: 'name', from: 'Shop', to: 'Store' },
      { field: 'reviewRequired', from: false, to: true },
    ])
    await admin.ok('deleteProject', { params })
    expect((await latest(project, 'issues.changed')).names).toEqual({
      [project.id]: 'Shop',
      [issue.id]: '#1',
    })
    expect(await typesOf({ projectID: project.id, q: 'store' })).toContain('project.deleted')
  })

  test('says that a secret has changed, and not to what', async () => {
    const body = {
      host: '127.0.0.1',
      port: 25,
      connectionSecurity: 'NONE',
      from: 'a@example.com',
      username: 'a',
    }
    await admin.ok('createSmtpConfig', { body: { ...body, password: 'first-secret' } })
    await admin.ok('updateSmtpConfig', { body: { port: 26, password: 'second-secret' } })
    await admin.ok('deleteSmtpConfig')
    const records = await audit({ type: 'smtp.saved' })
    expect(records[0].details.fields).toEqual(['port', 'password'])
    expect(records[0].changes).toEqual([{ field: 'port', from: 25, to: 26 }])
    expect(JSON.stringify(records)).not.toContain('-secret')
  })

  test('keeps a bulk change small, and complete by numbers and counts', async () => {
    const project = await newProject(admin)
    await project.import(
      sarifReport(Array.from({ length: 400 }, (_, index) => ({ rule: `rule-${index}` }))),
    )
    const issues = await project.issues()
    const numbered = (number) => issues.find((issue) => issue.number === number)
    await project.change(numbered(7), { status: 'fix_confirmed' })
    for (let day = 10; day < 22; day++)
      await project.change(numbered(day), { sla: `2027-01-${day}` })
    const change = (body) =>
      admin.ok('changeProjectIssues', {
        params: project.params,
        body: { filter: {}, change: body },
      })

    await change({ status: 'fix_confirmed' })
    const record = await latest(project, 'issues.changed')
    expect(record).toMatchObject({
      details: { issueNumbers: '1-6, 8-400' },
      omitted: { issueIds: 379 },
      changes: [{ field: 'status', from: 'new_issue', to: 'fix_confirmed', count: 399 }],
    })
    const stored = await drydock.ctx.db.auditRecord.findUnique({ where: { id: record.id } })
    expect(JSON.stringify(stored).length).toBeLessThan(10_000)

    await change({ sla: '2028-01-01' })
    const { changes } = await latest(project, 'issues.changed')
    expect([changes.length, changes[0].count, changes.at(-1)]).toEqual([
      11,
      388,
      { field: 'sla', count: 3 },
    ])
  })

  test('exports what the filters find, records of 0.1.0 too, across pages and with formulas inert', async () => {
    const project = await newProject(admin, [], { name: '=1+1' })
    const issueIds = Array.from({ length: 300 }, () => crypto.randomUUID())
    await drydock.ctx.sql.execute`
      INSERT INTO audit_records (id, at, type, origin, "projectId", details)
      SELECT gen_random_uuid(), '2026-01-01', 'issues.created', 'import', ${project.id}::uuid,
        CASE n WHEN 1 THEN ${JSON.stringify({ issueIds })}::jsonb ELSE '{}' END FROM generate_series(1, 2100) n`
    const bot = await drydock.bot('auditor')
    const download = async (query) =>
      (await bot.call('exportAuditRecords', { query: { projectID: project.id, ...query } })).text

    const records = (await download({ format: 'jsonl', type: 'issues' }))
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line))
    expect([records.length, new Set(records.map(({ id }) => id)).size]).toEqual([2100, 2100])
    expect(records.find(({ details }) => details.issueIds)).toMatchObject({
      details: { issueIds },
      changes: [],
      names: { [project.id]: '=1+1' },
    })
    const [head, row, end] = (await download({ from: '2026-02-01T00:00:00Z' })).split('\r\n')
    expect([head, end]).toEqual([
      expect.stringContaining('At,Type,Actor,Origin,Address,Project,About,Changes'),
      '',
    ])
    expect(row).toContain(",project.created,admin,user,127.0.0.1,'=1+1,admin,")
    expect((await bot.call('exportAuditRecords', { query: { project: project.id } })).status).toBe(
      400,
    )
    expect(await audit({ type: 'audit', userID: bot.id })).toMatchObject([
      { details: { format: 'csv' } },
      { details: { format: 'jsonl', filter: { type: 'issues' } } },
    ])
  })
})

test('an auditor reads every project without being a member, and no level gives them more', async () => {
  const [owner, auditor] = [await drydock.user(), await drydock.user()]
  const own = await newProject(auditor)
  await own.write({ name: 'Their draft', draft: true })
  const other = await newProject(owner)
  await other.write({ name: 'Published', totalScore: 3, assets: [{ hostname: 'db' }] })
  await other.write({ name: 'Draft', totalScore: 3, draft: true, assets: [{ hostname: 'secret' }] })
  await admin.ok('updateUser', about(auditor, { role: 'auditor' }))

  const can = {
    manage: false,
    writeIssues: false,
    viewInternal: false,
    viewImports: true,
    makeReports: false,
  }
  expect(await auditor.ok('getProject', { params: own.params })).toMatchObject({
    permission: 'OWNER',
    can,
  })
  expect(await auditor.ok('getProject', { params: other.params })).toMatchObject({
    permission: null,
    openIssues: { high: 1 },
    can,
  })
  expect(await other.names({}, auditor)).toEqual(['Published'])
  expect((await auditor.ok('filterIssues', { body: { draft: true } })).total).toBe(0)
  expect((await auditor.ok('listHosts', { params: other.params })).items).toMatchObject([
    { address: 'db' },
  ])
  const joining = await owner.call('addMember', {
    params: other.params,
    body: { userID: auditor.id, level: 'EDITOR' },
  })
  expect([joining.status, joining.text]).toEqual([400, expect.stringContaining('is an auditor')])
})
