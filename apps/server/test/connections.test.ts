import { randomBytes } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { configFile, useTwoInstances } from './support/connected.ts'
import { attach, download, PNG, say, sayWithFile } from './support/files.ts'
import { PROJECT_DATA } from './support/projects.ts'
import { sarifReport } from './support/reports.ts'

const two = useTwoInstances()
const { testers, customer, sync, pair, sides, connect } = two

const traffic = () => JSON.stringify(two.line.passed)
const schemaOf = (...fields) => ({ body: { additionalFieldsSettings: fields } })
const statusesOf = async (...pairs) =>
  Promise.all(pairs.map(async ([side, issue]) => (await side.read(issue)).status))

describe('setting up', () => {
  test('goes from not connected through pending and connected to silent', async () => {
    const { brig, frigate } = await sides()
    expect((await frigate.status()).status).toBe('NOT_CONNECTED')
    const made = await frigate.call('connectProject', {
      body: { connection_type: 'new', connection_name: 'Spring test' },
    })
    expect(made.headers['content-disposition']).toBe(
      'attachment; filename="Spring-test.drydock.json"',
    )
    expect(await frigate.status()).toMatchObject({ status: 'PENDING', type: 'PRIMARY' })

    const content = Buffer.from(`\ufeff${made.text}\r\n`, 'utf16le')
    await brig.ok('connectProject', { body: { connection_type: 'existing' }, file: { content } })
    await sync()
    const now = testers.ctx.clock.now().toISOString()
    for (const side of [brig, frigate]) {
      expect((await side.status()).status).toBe('CONNECTED')
      const project = await side.ok('getProject')
      expect(project).toMatchObject({
        hawserID: made.body.id,
        connectionName: 'Spring test',
        lastIncomingPong: now,
        lastOutgoingPing: now,
      })
      await side.ok('updateProject', { body: project })
    }

    customer.setTime('2026-03-01T12:10:00Z')
    expect(await frigate.status()).toMatchObject({ status: 'SILENT', silentForSeconds: 600 })
    const stored = await Promise.all(
      [testers, customer].map(async ({ ctx, logs }) => [
        logs,
        await ctx.db.connection.findMany({ select: { secret: true } }),
        await ctx.db.auditRecord.findMany({ select: { details: true } }),
      ]),
    )
    expect(JSON.stringify(stored) + traffic()).not.toContain(made.body.secret)
  })

  test('names what is wrong with a file, and stores nothing', async () => {
    const { brig, frigate } = await sides()
    const config = await frigate.ok('connectProject', { body: { connection_type: 'new' } })
    const body = { connection_type: 'existing' }
    const refusal = async (file) => (await brig.call('connectProject', { body, file })).body.detail
    const changed = (fields) => refusal(configFile({ ...config, ...fields }))

    expect(await refusal()).toMatch(/Choose the other side's config file/)
    expect(await refusal({ content: PNG })).toMatch(/not a config file/)
    expect(await changed({ secret: 'short' })).toMatch(/not a config file/)
    expect(await changed({ version: 2 })).toMatch(/newer Drydock/)
    expect(await changed({ kind: 'application' })).toMatch(/under App connections/)
    expect(await changed({ url: 'http://drydock.example.com' })).toMatch(/must start with https/)
    expect((await brig.status()).status).toBe('NOT_CONNECTED')
    const again = await frigate.call('connectProject', { body: { connection_type: 'new' } })
    expect(again.body.detail).toMatch(/connected already/)
  })

  test('a config file binds to the first who uses it', async () => {
    const { brig, frigate, config } = await pair()
    await brig.ok('disconnectProject')
    expect((await frigate.status()).error).toBe('The other side has disconnected.')

    const latecomer = await two.side(testers)
    await latecomer.write({ name: 'Unwanted' })
    await latecomer.ok('connectProject', {
      body: { connection_type: 'existing' },
      file: configFile(config),
    })
    await sync()
    expect(await latecomer.status()).toMatchObject({
      status: 'ERROR',
      error: expect.stringContaining('has been used already'),
    })
    expect(await frigate.names()).toEqual(['SQL injection'])
  })

  test('disconnecting keeps the data, and connecting again doubles nothing and catches up', async () => {
    const { brig, frigate, theirs, ours } = await pair()
    const second = await brig.write({ name: 'Open redirect' })
    await attach(brig.user, theirs, 'proof')
    await sync()
    await say(frigate.user, ours, { text: 'Never sent' })
    await frigate.ok('disconnectProject')
    await sync()
    expect((await brig.status()).error).toMatch(/does not have this connection/)
    await brig.ok('disconnectProject')
    expect(await frigate.chat(ours)).toMatchObject([{ status: 'sent', sourceType: null }])

    await attach(frigate.user, ours, 'ours', 'own.txt')
    await frigate.change(await frigate.find('Open redirect'), { status: 'retest_required' })
    await brig.change(theirs, { name: 'Blind SQL injection', status: 'fix_confirmed' })
    await connect({ brig, frigate })

    expect((await frigate.names()).toSorted()).toEqual(['Blind SQL injection', 'Open redirect'])
    const after = await frigate.read(ours)
    expect(after.status).toBe('fix_confirmed')
    expect(after.attachments.map(({ name }) => name).toSorted()).toEqual([
      'evidence.txt',
      'own.txt',
    ])
    expect((await brig.read(second)).status).toBe('retest_required')
    expect(await brig.chat(theirs)).toEqual([])
  })
})

describe('findings', () => {
  test('arrive whole, with their pictures, and follow every edit', async () => {
    const { brig, frigate } = await pair()
    const picture = await brig.ok('uploadFile', { file: { content: PNG, name: 'proof.png' } })
    const content = {
      name: 'Stored XSS in «reviews»',
      cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N',
      assets: [{ hostname: 'shop.example.com', port: 443, evidence: '<script>' }],
    }
    const data = {
      impact: 'Sessions',
      cwe: ['CWE-79'],
      requests: [{ request: 'GET /', response: '200' }],
    }
    const theirs = await brig.write({
      ...content,
      data: { ...data, description: `![](/api/files/${picture.id}/)` },
      addAttachments: [picture.id],
    })
    expect(theirs.sharing.delivery.status).toBe('queued')
    await sync()
    expect((await brig.read(theirs)).sharing.delivery.status).toBe('delivered')

    const ours = await frigate.find(content.name)
    const [copy] = ours.attachments
    expect(ours).toMatchObject({
      ...content,
      cvssScore: 6.1,
      totalScore: 2,
      sla: '2026-05-29',
      data: { ...data, description: `![](/api/files/${copy.id}/)` },
      sharing: { received: true, readOnly: true },
    })
    expect((await download(frigate.user, copy)).body).toEqual(PNG)

    await frigate.change(ours, { sla: '2026-04-01', status: 'accepted_risk', tags: ['ours'] })
    await brig.change(theirs, {
      totalScore: 4,
      data: { impact: '' },
      removeAttachments: [picture.id],
    })
    await sync()
    const after = await frigate.read(ours)
    expect(after).toMatchObject({
      totalScore: 4,
      attachments: [],
      sla: '2026-04-01',
      status: 'accepted_risk',
      tags: ['ours'],
    })
    expect(after.data.impact).toBeUndefined()
    expect((await brig.read(theirs)).status).toBe('new_issue')
  })

  test('a file and a finding that are larger than a request travel in parts, through lost replies', async () => {
    const { brig, frigate, theirs, ours } = await pair()
    const bytes = randomBytes(2_500_000)
    await attach(brig.user, theirs, bytes, 'capture.pcap')
    const assets = [1, 2, 3, 4].map((port) => ({ port, evidence: '"é'.repeat(100_000) }))
    await brig.change(theirs, { assets })

    let requests = 0
    two.line.fault = () => (++requests % 3 === 0 ? 'drop' : undefined)
    for (let dials = 0; dials < 20 && (await brig.status()).delivery.queued > 0; dials++)
      await sync()
    const after = await frigate.read(ours)
    expect(after.assets).toEqual(assets)
    expect(after.attachments).toHaveLength(1)
    expect((await download(frigate.user, after.attachments[0])).body.equals(bytes)).toBe(true)
    for (const { ctx } of [testers, customer]) expect(await ctx.db.messagePart.count()).toBe(0)
  })

  test('imports and bulk changes travel', async () => {
    const { brig, frigate } = await pair()
    await brig.import(sarifReport([{ rule: 'first' }, { rule: 'second' }]), { source: 'repo' })
    await sync()
    await frigate.ok('changeProjectIssues', {
      body: { filter: {}, change: { status: 'retest_required' } },
    })
    await sync()
    expect(await brig.names({ status: 'retest_required' })).toHaveLength(3)
    await brig.import(sarifReport([{ rule: 'first' }]), { source: 'repo', closeMissing: true })
    await sync()
    expect((await frigate.issues()).map(({ status }) => status).toSorted()).toEqual([
      'fix_confirmed',
      'fix_unconfirmed',
      'retest_required',
    ])
  })

  test('deleting on one side leaves the other its own copy', async () => {
    const { brig, frigate, theirs, ours } = await pair()
    const second = await brig.write({ name: 'Open redirect' })
    await sync()
    await frigate.user.ok('deleteIssue', {
      params: { issueID: (await frigate.find('Open redirect')).id },
    })
    await brig.change(second, { name: 'Must not come back' })
    await brig.user.ok('deleteIssue', { params: { issueID: theirs.id } })
    await sync()

    expect(await frigate.names()).toEqual(['SQL injection'])
    expect(await brig.names()).toEqual(['Must not come back'])
    expect((await brig.read(second)).sharing.ended).toBe(true)
    const own = await frigate.change(ours, { name: 'Ours now', status: 'fix_confirmed' })
    expect(own.sharing).toMatchObject({ ended: true, readOnly: false })
    expect((await frigate.status()).delivery.status).toBe('delivered')
  })

  test('nothing private crosses the line', async () => {
    const { brig, frigate } = await sides()
    const hidden = { name: 'secret-field', type: 'text', hidden: true }
    await brig.ok('setIssueSchema', schemaOf(hidden))
    const theirs = await brig.write({
      name: 'Public',
      tags: ['secret'],
      data: { [hidden.name]: 'secret' },
    })
    const early = await say(brig.user, theirs, { text: 'secret from before' })
    const draft = await brig.write({ name: 'secret draft', draft: true })
    const late = await brig.write({ name: 'Late', draft: true })
    const own = await frigate.write({ name: 'secret of the customer' })
    await connect({ brig, frigate })

    const file = { content: 'x', name: 'secret.txt' }
    await brig.user.ok('addMessageFile', {
      params: { issueID: theirs.id, messageID: early.id },
      file,
    })
    await say(brig.user, theirs, { text: 'A public reply', parentID: early.id })
    const note = await sayWithFile(brig.user, theirs, { text: 'secret note', internal: true })
    await say(brig.user, theirs, { text: 'secret reply', parentID: note.id })
    await brig.change(draft, {
      data: { impact: 'secret' },
      status: 'fix_confirmed',
      comment: 'secret',
    })
    await attach(brig.user, draft, 'x', 'secret.txt')
    await sayWithFile(brig.user, late, { text: 'secret on a draft' })
    await brig.change(late, { status: 'fix_unconfirmed', comment: 'secret review' })
    await brig.change(late, { draft: false })
    await brig.change(late, { name: 'Published' })
    await brig.change(theirs, { status: 'accepted_risk', comment: 'secret reason' })
    const list = await brig.ok('createChecklist', { body: { name: 'Plan', markdown: '- Login' } })
    const item = { checklistID: list.id, itemID: list.items[0].uuid }
    await brig.ok('updateChecklistItem', { params: item, body: { issueIDs: [draft.id] } })

    const ours = await frigate.find('Public')
    await frigate.change(own, { status: 'retest_required', comment: 'secret' })
    await sayWithFile(frigate.user, own, { text: 'secret chat' })
    await sayWithFile(frigate.user, ours, { text: 'secret note', internal: true })
    await frigate.change(ours, { status: 'accepted_risk', comment: 'secret risk' })
    await frigate.ok('createChecklist', { body: { name: 'secret plan', markdown: '- secret' } })
    await sync()

    expect(await frigate.names()).toContain('Published')
    expect(traffic()).toContain('A public reply')
    expect(traffic()).not.toMatch(
      new RegExp(['secret', draft.id, own.id, early.id, note.id].join('|')),
    )
  })
})

describe("the testers' work is read-only for the customer", () => {
  test('by edit, attachment and bulk change', async () => {
    const { brig, frigate, theirs, ours } = await pair()
    await attach(brig.user, theirs, 'proof')
    await sync()
    const before = await frigate.read(ours)
    const upload = await frigate.ok('uploadFile', { file: { content: 'x' } })
    const edits = [
      { name: 'Harmless' },
      { totalScore: 0 },
      { cvssScore: 1 },
      { criticalityScore: 1 },
      { assets: [{ port: 1 }] },
      { data: { description: 'Harmless' } },
      { data: { cve: ['CVE-2021-44228'] } },
      { addAttachments: [upload.id] },
      { removeAttachments: [before.attachments[0].id] },
      { status: 'fix_confirmed' },
      { status: 'false_positive' },
    ]
    const responses = []
    for (const edit of edits) responses.push(await frigate.patch(ours, edit))
    responses.push(
      await frigate.call('addAttachment', { params: { issueID: ours.id }, file: { content: 'x' } }),
      await frigate.call('changeProjectIssues', {
        body: { filter: {}, change: { status: 'fix_confirmed' } },
      }),
    )
    expect(responses.map(({ status }) => status)).toEqual(responses.map(() => 403))
    expect(responses[0].body.detail).toMatch(/The testers own/)
    expect(await frigate.read(ours)).toEqual(before)

    const own = await frigate.write({ name: 'Own' })
    expect((await frigate.patch(own, { name: 'Mine', status: 'fix_confirmed' })).status).toBe(200)
  })

  test("custom fields join the customer's own", async () => {
    const { brig, frigate, theirs, ours } = await pair()
    const team = { name: 'Team', type: 'text' }
    const effort = { name: 'Effort', type: 'integer' }
    await frigate.ok('setIssueSchema', schemaOf(team))
    await frigate.change(ours, { data: { Team: 'Payments' } })
    await brig.ok('setIssueSchema', schemaOf(effort))
    await brig.change(theirs, { data: { Effort: 3 } })
    await sync()
    expect((await frigate.read(ours)).data).toEqual({ Team: 'Payments', Effort: 3 })

    expect((await frigate.patch(ours, { data: { Effort: 1 } })).status).toBe(403)
    expect((await frigate.call('deleteIssueSchema')).status).toBe(403)
    expect(
      (await frigate.call('setIssueSchema', schemaOf({ ...effort, type: 'text' }))).status,
    ).toBe(403)
    await frigate.ok('setIssueSchema', schemaOf({ ...effort, hidden: true }, team))

    await brig.ok('deleteIssueSchema')
    await sync()
    expect((await frigate.ok('getIssueSchema')).additionalFieldsSettings).toMatchObject([team])
  })

  test('checklists follow, and become its own when the testers delete them', async () => {
    const { brig, frigate, theirs, ours } = await pair()
    const list = await brig.ok('createChecklist', {
      body: { name: 'Plan', markdown: '# Login\n- Lockout' },
    })
    await brig.ok('updateChecklistItem', {
      params: { checklistID: list.id, itemID: list.items[1].uuid },
      body: { state: 'done', note: 'Tried', issueIDs: [theirs.id] },
    })
    await sync()
    const [copy] = await frigate.ok('listChecklists')
    expect(copy.items).toMatchObject([
      { title: 'Login', state: 'done' },
      { title: 'Lockout', depth: 1, note: 'Tried', issues: [{ id: ours.id }] },
    ])

    const params = { checklistID: copy.id, itemID: copy.items[0].uuid }
    const attempts = {
      renameChecklist: { name: 'Ours' },
      addChecklistItem: { title: 'More' },
      updateChecklistItem: { state: 'not_done' },
      deleteChecklistItem: undefined,
      deleteChecklist: undefined,
    }
    for (const [name, body] of Object.entries(attempts))
      expect([name, (await frigate.call(name, { params, body })).status]).toEqual([name, 403])

    await brig.ok('deleteChecklist', { params: { checklistID: list.id } })
    await sync()
    await frigate.ok('renameChecklist', { params, body: { name: 'Ours' } })
  })
})

describe('statuses', () => {
  test('a retest is asked for, and its verdict comes back once', async () => {
    const { brig, frigate, theirs, ours } = await pair()
    expect(ours.sharing.statuses.toSorted()).toEqual([
      'accepted_risk',
      'new_issue',
      'retest_required',
    ])
    expect((await brig.patch(theirs, { status: 'retest_required' })).status).toBe(403)
    await frigate.change(ours, { status: 'accepted_risk' })
    await frigate.change(ours, { status: 'new_issue' })
    await frigate.change(ours, { status: 'retest_required', comment: 'Patched' })
    await sync()
    await brig.change(theirs, { comment: 'Tomorrow' })
    await brig.change(theirs, { status: 'fix_confirmed', comment: 'Gone' })
    await sync()
    await sync()

    const story = async (side, issue) =>
      (await side.read(issue)).statusHistory.map(({ newValue, comment, source }) => [
        newValue,
        comment,
        source,
      ])
    expect(await story(brig, theirs)).toEqual([
      ['retest_required', 'Patched', 'external'],
      ['retest_required', 'Tomorrow', 'local'],
      ['fix_confirmed', 'Gone', 'local'],
    ])
    expect((await story(frigate, ours)).slice(2)).toEqual([
      ['retest_required', 'Patched', 'local'],
      ['retest_required', 'Tomorrow', 'external'],
      ['fix_confirmed', 'Gone', 'external'],
    ])
  })

  test('changes that cross end the same on both sides, and keep their comments', async () => {
    const { brig, frigate, theirs, ours } = await pair()
    await frigate.change(ours, { status: 'retest_required', comment: 'Please' })
    await brig.change(theirs, { status: 'fix_unconfirmed' })
    await sync()
    expect(await statusesOf([brig, theirs], [frigate, ours])).toEqual([
      'fix_unconfirmed',
      'fix_unconfirmed',
    ])
    expect((await brig.history(theirs)).at(-1).comment).toBe('Please')

    // The verdict has arrived, but the testers do not know it yet.
    await brig.change(theirs, { status: 'fix_confirmed' })
    two.line.fault = () => 'drop'
    await sync()
    await frigate.change(ours, { status: 'retest_required' })
    two.line.fault = () => undefined
    await sync()
    expect(await statusesOf([brig, theirs], [frigate, ours])).toEqual([
      'retest_required',
      'retest_required',
    ])
  })

  test('the customer defines those that travel', async () => {
    const { brig, frigate, theirs, ours } = await pair()
    await frigate.ok('createStatus', { body: { displayName: 'Disputed', syncing: 'OUT' } })
    await frigate.change(ours, { status: 'disputed' })
    await sync()
    expect((await brig.read(theirs)).status).toBe('disputed')

    const create = async (syncing) =>
      (await brig.call('createStatus', { body: { displayName: 'In review', syncing } })).status
    expect([await create('IN'), await create('NO')]).toEqual([403, 201])
    expect(
      (await brig.call('deleteStatus', { params: { statusName: 'false_positive' } })).status,
    ).toBe(403)
  })
})

test('chat travels both ways with its threads and files, and a side deletes only its own', async () => {
  const { brig, frigate, theirs, ours, config } = await pair()
  const question = await sayWithFile(frigate.user, ours, { text: 'Which page' })
  const delivery = async () =>
    (
      await frigate.user.ok('getDelivery', {
        params: { hawserID: config.id },
        query: { entity: question.id },
      })
    ).status
  expect([question.status, await delivery()]).toEqual(['sent', 'queued'])
  await sync()
  expect(await delivery()).toBe('delivered')

  const [arrived] = await brig.chat(theirs)
  expect(arrived).toMatchObject({ author: 'Cleo Customer', authorID: null, sourceType: 'frigate' })
  expect(String((await download(brig.user, arrived.file)).body)).toBe('Which page')
  await testers.drainJobs()
  expect(await brig.user.ok('listNotifications')).toMatchObject([
    { message: 'Cleo Customer wrote on #1 SQL injection' },
  ])
  const answer = await say(brig.user, theirs, { text: 'The search', parentID: arrived.id })
  await sync()
  expect(await frigate.chat(ours)).toMatchObject([
    {
      id: question.id,
      status: 'delivered',
      children: [{ text: 'The search', sourceType: 'brig' }],
    },
  ])

  const admin = await testers.user({ role: 'admin' })
  for (const { id } of [answer, arrived])
    await admin.ok('deleteMessage', { params: { issueID: theirs.id, messageID: id } })
  await sync()
  expect(await frigate.chat(ours)).toMatchObject([{ id: question.id, children: [] }])
})

describe('application connections', () => {
  async function applications() {
    const ours = await customer.user({ role: 'admin' })
    const theirs = await testers.user({ role: 'admin' })
    const config = await ours.ok('createAppConnection', {
      body: { type: 'PRIMARY', name: 'Testers' },
    })
    await theirs.ok('createAppConnection', {
      body: { type: 'SECONDARY' },
      file: configFile(config),
    })
    await sync()
    const params = { applicationConnectID: config.id }
    const expose = (body) => theirs.ok('updateAppConnection', { params, body })
    async function fetchResource(name) {
      expect((await ours.ok(name, { params, query: { forceUpdate: true } })).status).toBe('PENDING')
      await sync()
      return ours.ok(name, { params })
    }
    const open = (body) =>
      ours.call('createLinkedProject', { params, body: { projectData: PROJECT_DATA, ...body } })
    return { ours, theirs, params, expose, fetchResource, open }
  }

  test('open a project on both sides, with the teams chosen from what is exposed', async () => {
    const { ours, theirs, params, expose, fetchResource, open } = await applications()
    const [lead, member, unlisted] = [
      await testers.user(),
      await testers.user(),
      await testers.user(),
    ]
    const group = await theirs.ok('createUserGroup', {
      body: { name: 'Web team', description: 'private' },
    })
    await testers.ctx.db.userGroupMember.create({ data: { groupId: group.id, userId: member.id } })
    expect(await fetchResource('listRemoteUsers')).toEqual({
      status: 'READY',
      items: [],
      error: null,
    })
    await expose({ exposedUsers: [lead.id], exposedGroups: [group.id] })
    expect((await fetchResource('listRemoteUsers')).items).toEqual([
      { id: lead.id, userLogin: lead.login, firstName: '', lastName: '' },
    ])
    expect((await fetchResource('listRemoteGroups')).items).toEqual([
      { id: group.id, name: 'Web team' },
    ])
    expect(traffic()).not.toContain('private')
    expect((await open({ remoteUsers: [{ userID: unlisted.id }] })).status).toBe(400)

    const engineer = await customer.user()
    const { body: project } = await open({
      localUsers: [{ userID: engineer.id }],
      remoteUsers: [{ userID: lead.id, level: 'OWNER' }],
      remoteGroupID: group.id,
    })
    expect(await ours.ok('listLinkedProjects', { params })).toMatchObject([{ status: 'PENDING' }])
    await sync()
    const [twin] = await lead.ok('listProjects')
    expect(twin).toMatchObject({ ...PROJECT_DATA, hawserID: project.hawserID })
    expect(twin.teamUsers.map(({ id, level }) => [id, level])).toEqual([
      [lead.id, 'OWNER'],
      [member.id, 'EDITOR'],
    ])

    await sync()
    expect(await ours.ok('listLinkedProjects', { params })).toMatchObject([{ status: 'READY' }])
    await ours.ok('deleteAppConnection', { params })
    await member.ok('createIssue', { params: { projectID: twin.id }, body: { name: 'Weak TLS' } })
    await sync()
    expect(
      await engineer.ok('listProjectIssues', { params: { projectID: project.id } }),
    ).toMatchObject([{ name: 'Weak TLS' }])
  })

  test("a project that the testers refuse says why, can be retried, and then follows the customer's scope", async () => {
    const { ours, theirs, params, expose, fetchResource, open } = await applications()
    const lead = await testers.user()
    await expose({ exposedUsers: [lead.id] })
    await fetchResource('listRemoteUsers')
    await expose({ exposedUsers: [] })
    const { body: project } = await open({ remoteUsers: [{ userID: lead.id }] })
    await sync()
    expect(await ours.ok('listLinkedProjects', { params })).toMatchObject([
      { status: 'ERROR', error: expect.stringContaining('no longer exposed') },
    ])
    expect(await lead.ok('listProjects')).toEqual([])

    await expose({ exposedUsers: [lead.id] })
    await ours.ok('retryConnection', { params: { projectID: project.id } })
    await ours.ok('updateProject', {
      params: { projectID: project.id },
      body: { scope: 'The API too' },
    })
    await sync()
    await sync()
    expect(await lead.ok('listProjects')).toMatchObject([
      { scope: 'The API too', owner: { id: theirs.id } },
    ])
  })

  test('the licence counts them', async () => {
    const admin = await customer.user({ role: 'admin' })
    await customer.usePlan('community')
    const statuses = []
    for (let made = 0; made < 6; made++)
      statuses.push((await admin.call('createAppConnection', { body: { type: 'PRIMARY' } })).status)
    expect(statuses).toEqual([201, 201, 201, 201, 201, 461])
  })
})
