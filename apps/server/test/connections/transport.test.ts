import { randomUUID } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { protocol } from '../../src/modules/connections/area.ts'
import { dialDue, discardConnectionSecrets } from '../../src/modules/connections/transport/index.ts'
import { handWrittenSender, useTwoInstances } from '../support/connected.ts'
import { say } from '../support/files.ts'
import { connectProject as connectJira } from '../support/jira/connect.ts'

const two = useTwoInstances()
const { sync, pair } = two

async function customerWithSender() {
  const customer = await two.side(two.customer)
  const config = await customer.ok('connectProject', { body: { connection_type: 'new' } })
  return { customer, sender: handWrittenSender(two.customer, config) }
}

const put = (name, id = randomUUID()) => ['issue_put', { id, name }]
const message = (sequence, [action, payload]) => ({
  id: randomUUID(),
  sequence,
  action,
  status: 'request',
  payload,
})
const texts = async (side, issue) => (await side.chat(issue)).map(({ text }) => text)

describe('a sender written from the manual', () => {
  test('is refused, and changes nothing, unless its request is right', async () => {
    const { customer, sender } = await customerWithSender()
    const fields = { messages: [message(1, put('First'))] }
    const good = sender.envelope(fields)
    const statusOf = async (body) => (await sender.post(body)).status

    expect(await statusOf(sender.envelope(fields, 'another key'))).toBe(401)
    expect(await statusOf({ ...good, content: good.content.replace('First', 'Other') })).toBe(401)
    expect(await statusOf({ ...good, counter: 99 })).toBe(401)
    expect((await two.customer.anonymous.call('conveyReports', { body: good })).status).toBe(401)
    expect(await statusOf({ ...good, connectionID: randomUUID() })).toBe(404)
    expect((await sender.post({ ...good, version: 2 })).body.detail).toMatch(/speaks version 1/)
    expect(await statusOf(sender.envelope({ messages: 'none' }))).toBe(400)
    expect([(await customer.status()).status, await customer.names()]).toEqual(['PENDING', []])

    expect([await statusOf(good), await statusOf(good)]).toEqual([200, 409])
    expect(await statusOf(sender.envelope(fields))).toBe(200)
    expect(await statusOf(sender.envelope({ messages: [message(3, put('After a gap'))] }))).toBe(
      409,
    )
    await customer.ok('disconnectProject')
    expect(await statusOf(sender.envelope({ messages: [message(2, put('Too late'))] }))).toBe(404)
    expect(await customer.names()).toEqual(['First'])
  })

  test('gets an error for each message that cannot be applied, and the rest go through', async () => {
    const { customer, sender } = await customerWithSender()
    const [id, item] = [randomUUID(), randomUUID()]
    const orphan = { id: item, parentID: item, title: 'Loop', state: 'done' }
    expect(
      await sender.send(
        put('First', id),
        put(''),
        put('NUL \0'),
        put('Second'),
        ['constructor', {}],
        ['project_put', { statuses: [] }],
        ['resource_users_list_get', {}],
        ['issue_status_change', { issueID: id, status: 'accepted_risk' }],
        ['issue_status_change', { issueID: id, status: 'fix_confirmed' }],
        ['issue_add_attachment', { issueID: id, file: { id, name: 'a', content: '%%' } }],
        ['project_checklist_put', { id, checklist: { name: 'Plan', items: [orphan] } }],
      ),
    ).toEqual([
      'confirm',
      'name: Value is required',
      expect.stringContaining('NUL character'),
      'confirm',
      expect.stringContaining('does not know the action'),
      expect.stringContaining('may not be sent from this side'),
      expect.stringContaining('does not know the action'),
      expect.stringContaining('does not travel this way'),
      'confirm',
      expect.stringContaining('not base64'),
      expect.stringContaining('after its parent'),
    ])
    expect(await customer.names({ status: 'new_issue' })).toEqual(['Second'])
    expect(await customer.ok('listChecklists')).toEqual([])
  })

  test("reaches neither another project nor the customer's own issues", async () => {
    const other = await pair()
    const { customer, sender } = await customerWithSender()
    const own = await customer.write({ name: 'Own' })
    const remark = await say(customer.user, own, { text: 'Ours' })
    const before = [await customer.read(own), await other.customer.read(other.ours)]

    for (const issueID of [own.id, other.ours.id, other.theirs.id]) {
      const chat = {
        issueID,
        id: randomUUID(),
        author: 'A',
        text: 'B',
        timestamp: remark.timestamp,
      }
      const reports = await sender.send(
        ['issue_status_change', { issueID, status: 'fix_confirmed' }],
        ['issue_message_add', chat],
        ['issue_add_attachment', { issueID, file: { id: randomUUID(), name: 'a', content: '' } }],
      )
      expect(reports).toEqual(Array(3).fill('This connection has no such finding.'))
      await sender.send(
        put('Only a new finding', issueID),
        ['issue_message_delete', { issueID, id: remark.id }],
        ['flow_action', { kind: 'release', issueID }],
      )
    }
    expect([await customer.read(own), await other.customer.read(other.ours)]).toEqual(before)
  })
})

describe('faults', () => {
  test.each([1, 2, 3])('any mix of lost requests and replies converges (seed %i)', async (seed) => {
    const { testers, customer, theirs, ours } = await pair()
    let state = seed
    const roll = (sides) => (state = (state * 48_271) % 2_147_483_647) % sides
    two.line.fault = () => ['cut', 'drop', undefined, undefined][roll(4)]
    const said = []
    for (let step = 0; step < 10; step++) {
      const [side, issue, status] = roll(2)
        ? [testers, theirs, ['fix_confirmed', 'fix_unconfirmed'][roll(2)]]
        : [customer, ours, 'retest_required']
      await side.change(issue, { status, comment: `Step ${step}` })
      said.push((await say(side.user, issue, { text: `Step ${step}` })).text)
      if (roll(3) > 0) await sync()
    }
    two.line.fault = () => undefined
    await sync()

    expect((await testers.read(theirs)).status).toBe((await customer.read(ours)).status)
    for (const [side, issue] of [
      [testers, theirs],
      [customer, ours],
    ]) {
      expect((await texts(side, issue)).toSorted()).toEqual(said)
      expect(
        (await side.read(issue)).statusHistory.map(({ comment }) => comment).toSorted(),
      ).toEqual(said)
      expect(await side.status()).toMatchObject({
        status: 'CONNECTED',
        delivery: { status: 'delivered' },
      })
    }
  })

  test('changes made at the same moment are numbered without a gap, while both sides dial', async () => {
    const { testers, customer, theirs, ours } = await pair()
    const numbers = [0, 1, 2, 3, 4, 5]
    await Promise.all(
      numbers.flatMap((number) => [
        testers.write({ name: `Finding ${number}` }),
        say(testers.user, theirs, { text: `Theirs ${number}` }),
        say(customer.user, ours, { text: `Ours ${number}` }),
        sync(),
      ]),
    )
    await sync()
    expect(await customer.names()).toHaveLength(7)
    expect(await texts(testers, theirs)).toHaveLength(12)
    expect(await texts(customer, ours)).toHaveLength(12)
  })

  test('a change that fails shows as failed, holds up nothing, and can be sent again', async () => {
    const { testers, customer, theirs, ours } = await pair()
    await two.customer.usePlan('community')
    for (const name of ['A', 'B', 'C']) await customer.ok('createChecklist', { body: { name } })
    await testers.ok('createChecklist', { body: { name: 'Plan' } })
    await say(testers.user, theirs, { text: 'Behind it' })
    await sync()
    expect(await texts(customer, ours)).toEqual(['Behind it'])
    expect(await testers.status()).toMatchObject({
      status: 'CONNECTED',
      delivery: { status: 'failed', queued: 0 },
      failures: [{ action: 'project_checklist_put', error: expect.stringContaining('limit') }],
    })
    expect((await testers.status()).failures[0].errorPhrase).toEqual({
      message: "You've reached your limit of {feature}",
      values: { feature: { message: expect.stringContaining('checklists') } },
    })

    await two.customer.usePlan('enterprise')
    await testers.ok('retryConnection')
    await sync()
    expect((await testers.status()).delivery.status).toBe('delivered')
    expect(await customer.ok('listChecklists')).toHaveLength(4)
  })

  test('custom fields that are sent again bring their values along', async () => {
    const { testers, customer, theirs, ours } = await pair()
    const body = { additionalFieldsSettings: [{ name: 'Effort', type: 'integer' }] }
    for (const other of [await two.side(two.customer), await two.side(two.customer)])
      await other.ok('setIssueSchema', { body })
    await two.customer.usePlan('community')
    await testers.ok('setIssueSchema', { body })
    await testers.change(theirs, { data: { Effort: 3, impact: 'High' } })
    await sync()
    expect((await customer.read(ours)).data).toEqual({ impact: 'High' })

    await two.customer.usePlan('enterprise')
    await testers.ok('retryConnection')
    await sync()
    expect((await customer.read(ours)).data).toEqual({ impact: 'High', Effort: 3 })
  })

  test('a finding whose change was given up never shows as delivered', async () => {
    const { testers, customer, theirs, ours } = await pair()
    await customer.change(ours, { status: 'retest_required' })
    await testers.user.ok('deleteIssue', { params: { issueID: theirs.id } })
    await sync()
    await customer.ok('dismissConnectionFailures')
    await customer.ok('retryConnection')
    expect(await customer.status()).toMatchObject({
      failures: [],
      delivery: { status: 'delivered' },
    })
    expect((await customer.read(ours)).sharing.delivery.status).toBe('failed')
  })

  test('a message to a deleted finding fails, and never shows as delivered', async () => {
    const { testers, customer, theirs, ours } = await pair()
    await say(customer.user, ours, { text: 'Too late' })
    await testers.user.ok('deleteIssue', { params: { issueID: theirs.id } })
    await sync()
    expect(await customer.chat(ours)).toMatchObject([{ status: 'failed' }])
    await customer.ok('dismissConnectionFailures')
    expect((await customer.status()).failures).toEqual([])
    expect(await customer.chat(ours)).toMatchObject([{ status: 'sent', sourceType: null }])
  })

  test('a reply that was changed on its way is not believed', async () => {
    const { testers, customer, theirs, ours } = await pair()
    await say(customer.user, ours, { text: 'Genuine' })
    two.line.fault = () => ({ rewrite: (reply) => reply.replace('Genuine', 'Forged') })
    await sync()
    expect([(await testers.status()).error, await texts(testers, theirs)]).toEqual([
      'The signature is wrong.',
      [],
    ])
  })

  test('a side that was restored from a backup says so, and loses no change unnoticed', async () => {
    const { testers, customer, theirs, ours, config } = await pair()
    const where = { id: config.id }
    const backup = await two.testers.ctx.db.connection.findUnique({
      where,
      select: { lastQueued: true, lastSettled: true },
    })
    await say(testers.user, theirs, { text: 'Before' })
    await sync()
    await two.testers.ctx.db.connection.update({ where, data: backup })
    await say(testers.user, theirs, { text: 'After' })
    await sync()
    for (const side of [testers, customer])
      expect((await side.status()).error).toMatch(/restoring a backup/)
    expect((await testers.chat(theirs)).at(-1).status).toBe('sent')
    expect(await texts(customer, ours)).toEqual(['Before'])
  })

  test('a connection is dialled by one server at a time, and again once a dead one has lost its lease', async () => {
    await pair()
    let requests = 0
    two.line.fault = async () => {
      if (++requests === 1) await sync()
    }
    await sync()
    expect(requests).toBe(1)

    const leasedUntil = new Date('2026-03-01T12:00:10Z')
    await two.testers.ctx.db.connection.updateMany({ data: { leasedUntil } })
    await sync()
    expect(requests).toBe(1)
    two.testers.setTime(leasedUntil)
    await dialDue(two.testers.ctx, protocol)
    expect(requests).toBe(2)
  })

  test('a lost secret key ends the connection, and keeps the findings', async () => {
    const { testers, customer } = await pair()
    expect(await discardConnectionSecrets(two.customer.ctx)).toMatch(/new config file/)
    await sync()
    expect((await customer.status()).error).toMatch(/lost with the secret key/)
    expect((await testers.status()).status).toBe('ERROR')
    expect(await customer.names()).toEqual(['SQL injection'])
  })
})

test("the customer's Jira asks for a retest, and gives no verdict", async () => {
  const {
    admin,
    project,
    jira,
    send,
    sync: syncJira,
  } = await connectJira(two.customer, 'CLOUD', {
    settings: { statusMapping: { 5: 'retest_required', 6: 'fix_confirmed' } },
  })
  const testers = await two.side(two.testers)
  const theirs = await testers.write()
  const customer = { ok: (name, input) => admin.ok(name, { ...input, params: project.params }) }
  await two.connect({ testers, customer })
  const [ours] = await project.issues()
  const [{ exportRecord }] = await send([ours.id])

  for (const column of ['Resolved', 'Closed']) {
    jira.move(jira.task(exportRecord.metaData.jiraIssueKey), column)
    expect((await syncJira()).errors).toEqual([])
    await sync()
    expect((await project.read(ours)).status).toBe('retest_required')
  }
  expect((await testers.read(theirs)).statusHistory).toMatchObject([
    { newValue: 'retest_required', comment: null },
  ])
})
