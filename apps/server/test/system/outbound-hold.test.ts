import { describe, expect, onTestFinished, test } from 'vitest'
import { storedHold } from '../../src/platform/outbound/index.ts'
import { useTwoInstances } from '../support/connected.ts'
import { START } from '../support/drydock.ts'
import { connectProject } from '../support/jira/connect.ts'
import { newProject } from '../support/projects.ts'
import { useSmtp } from '../support/smtp.ts'

const two = useTwoInstances()
const drydock = two.testers

const WEEKS_LATER = '2026-03-25T12:00:00Z'
const HELD = { status: 409, body: { code: 'outbound_held' } }

/** Puts an instance on hold as a restore does, and gives the function that resumes it. */
async function hold(instance) {
  await storedHold.write(instance.ctx, { since: START, backupTime: START })
  onTestFinished(() => storedHold.clear(instance.ctx))
  const admin = await instance.bot('admin')
  return () => admin.ok('resumeOutbound')
}

async function sendDueMail() {
  await drydock.ctx.jobs.runSoon('send-mail')
  await drydock.drainJobs()
}

test('an admin sees the hold and ends it, which is recorded once', async () => {
  const admin = await drydock.bot('admin')
  const resume = await hold(drydock)
  expect(await admin.ok('getOutboundState')).toEqual({ hold: { since: START, backupTime: START } })
  await Promise.all([resume(), resume()])
  expect(await admin.ok('getOutboundState')).toEqual({ hold: null })
  expect(await admin.ok('listAuditRecords', { query: { type: 'outbound.resumed' } })).toHaveLength(
    1,
  )
})

test('mail waits, and spends neither attempts nor days', async () => {
  const smtp = await useSmtp(drydock)
  const member = await drydock.user({ email: 'member@example.com' })
  const project = await newProject(await drydock.user(), [[member, 'READONLY']])
  smtp.refusal = 452
  await project.write()
  await drydock.drainJobs()

  const resume = await hold(drydock)
  smtp.refusal = undefined
  drydock.setTime(WEEKS_LATER)
  await sendDueMail()
  const mail = { from: 'a@example.com', to: 'b@example.com', subject: 'Test', message: 'Hello' }
  expect(await smtp.admin.call('sendTestMail', { body: { mail } })).toMatchObject(HELD)
  const body = { userLogin: member.login }
  expect(await drydock.anonymous.call('requestPasswordReset', { body })).toMatchObject(HELD)
  expect(smtp.mails).toEqual([])

  await resume()
  smtp.refusal = 452
  await sendDueMail()
  expect(await smtp.admin.ok('getMailQueue')).toMatchObject({
    waiting: 1,
    mails: [{ attempts: 2 }],
  })
  smtp.refusal = undefined
  drydock.setTime('2026-03-25T13:00:00Z')
  await sendDueMail()
  expect(smtp.mails).toHaveLength(1)
})

test('Jira is never called, and gets its comments afterwards, however late', async () => {
  const { admin, project, jira, params, exported, catchUp, health } = await connectProject(
    drydock,
    'CLOUD',
  )
  const { task, thread } = await exported()
  const resume = await hold(drydock)
  const requests = jira.requests.length

  await admin.ok('createJiraComment', { params: thread, body: { body: 'Still open' } })
  const issues = [(await project.write()).id]
  expect(await admin.call('exportToJira', { params, body: { issues } })).toMatchObject(HELD)
  const server = { name: 'Another', hostname: `${jira.url}/other` }
  expect(await admin.call('createJiraServer', { body: server })).toMatchObject(HELD)
  drydock.setTime(WEEKS_LATER)
  await catchUp()
  expect(jira.requests).toHaveLength(requests)
  expect(JSON.stringify(await health())).not.toContain('on hold')

  await resume()
  await catchUp()
  expect(task.comments).toMatchObject([{ body: expect.stringContaining('Still open') }])
})

describe.each(['testers', 'customer'])('with the %s on hold', (side) => {
  test('a connection carries nothing either way, and everything afterwards', async () => {
    const { testers, customer, ours, theirs } = await two.pair()
    const resume = await hold(two[side])
    await testers.write({ name: 'Written meanwhile' })
    await customer.change(ours, { status: 'retest_required' })
    const arrived = async () => [
      (await customer.names()).length,
      (await testers.read(theirs)).status,
    ]

    two.line.passed = []
    await two.sync()
    expect(await arrived()).toEqual([1, theirs.status])
    expect({
      hasDialled: two.line.passed.length > 0,
      isToldWhy: JSON.stringify(await testers.status()).includes('on hold'),
    }).toEqual({ hasDialled: side === 'customer', isToldWhy: side === 'customer' })

    await resume()
    await two.sync()
    expect(await arrived()).toEqual([2, 'retest_required'])
  })
})
