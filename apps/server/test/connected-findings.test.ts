import { randomBytes } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { useTwoInstances } from './support/connected.ts'
import { attach, download, PNG, say, sayWithFile } from './support/files.ts'
import { sarifReport } from './support/reports.ts'

const two = useTwoInstances()
const { testers, customer, sync, pair, sides, connect } = two

const traffic = () => JSON.stringify(two.line.passed)
const schemaOf = (...fields) => ({ body: { additionalFieldsSettings: fields } })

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
