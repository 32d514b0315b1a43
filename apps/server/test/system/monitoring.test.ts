import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { useDrydock } from '../support/drydock.ts'
import { say } from '../support/files.ts'
import { valueIn } from '../support/metrics.ts'
import { newProject } from '../support/projects.ts'
import { useSmtp } from '../support/smtp.ts'

const METRICS_TOKEN = 'only-for-the-scraper'
const drydock = useDrydock({ METRICS_TOKEN })
let admin

beforeAll(async () => {
  admin = await drydock.bot('admin')
})

const scrape = (token = METRICS_TOKEN) =>
  drydock.caller({ authorization: `Bearer ${token}` }).request('GET', '/metrics')
const metric = async (series) => valueIn((await scrape()).text, series)

/** A chat message whose notification is waiting as a job, and the member whom it is for. */
async function owedNotification() {
  const owner = await drydock.user()
  const member = await drydock.user({ email: `${owner.login}@example.com` })
  const issue = await (await newProject(owner, [[member, 'EDITOR']])).write()
  await drydock.drainJobs()
  await member.ok('markAllNotificationsRead')
  await say(owner, issue, { text: `Hello @${member.login}` })
  return member
}

describe('metrics', () => {
  test("take their own token, and no admin's", async () => {
    const replies = [
      await drydock.anonymous.request('GET', '/metrics'),
      await scrape(admin.token),
      await scrape(`${METRICS_TOKEN}x`),
      await scrape(),
    ]
    expect(replies.map(({ status }) => status)).toEqual([401, 401, 401, 200])
  })

  test('count requests by pattern, and hold no address', async () => {
    const issueID = crypto.randomUUID()
    for (const _ of [1, 2]) await admin.call('getIssue', { params: { issueID } })
    await admin.request('GET', `/api/${issueID}`)
    const { text } = await scrape()
    const labels = 'method="GET",route="/api/issues/:issueID/",status="404"'
    expect(valueIn(text, `drydock_http_request_duration_seconds_count{${labels}}`)).toBe(2)
    expect(text).not.toContain(issueID)
    expect(valueIn(text, 'drydock_database_up')).toBe(1)
    expect(valueIn(text, 'drydock_database_pool{state="waiting"}')).toBe(0)
  })

  test('follow a job from its queue to its end', async () => {
    const waiting = 'drydock_jobs{name="notify",state="waiting"}'
    const done = 'drydock_job_duration_seconds_count{name="notify",outcome="done"}'
    await owedNotification()
    const doneBefore = await metric(done)
    expect(await metric(waiting)).toBe(1)
    await drydock.drainJobs()
    expect([await metric(waiting), await metric(done)]).toEqual([0, doneBefore + 1])
  })
})

test("a failure's cause is logged under the id that its reply carries", async () => {
  await drydock.ctx.sql.execute`ALTER TABLE mails RENAME TO mislaid`
  onTestFinished(() => drydock.ctx.sql.execute`ALTER TABLE mislaid RENAME TO mails`)
  const { status, headers, body } = await admin.call('getMailQueue')
  expect([status, headers['x-request-id']]).toEqual([500, body.requestId])
  expect(drydock.logs.find((line) => line.includes('A request failed'))).toContain(body.requestId)
})

describe('a job that has been given up', () => {
  async function givenUp() {
    const member = await owedNotification()
    await drydock.ctx.sql.execute`
      UPDATE pgboss.job SET state = 'failed', retry_count = retry_limit, started_on = now(),
        completed_on = now(), output = '{"message": "No room"}'
      WHERE name = 'notify' AND state = 'created'`
    const { items } = await admin.ok('listFailedJobs')
    return { items, unread: async () => (await member.ok('countUnreadNotifications')).count }
  }

  test('is listed, and does its work once it is retried', async () => {
    const { items, unread } = await givenUp()
    expect(items).toMatchObject([
      { name: 'notify', eventType: 'message.created', projectName: 'Shop', attempts: 11 },
    ])
    expect(await metric('drydock_jobs{name="notify",state="failed"}')).toBe(1)
    expect(await admin.ok('retryFailedJobs', { body: { ids: [] } })).toEqual({ count: 0 })
    expect([await drydock.drainJobs(), await unread()]).toEqual([0, 0])

    expect(await admin.ok('retryFailedJobs')).toEqual({ count: 1 })
    expect(await admin.ok('discardFailedJobs')).toEqual({ count: 0 })
    expect([await drydock.drainJobs(), await unread()]).toEqual([1, 1])
    expect((await admin.ok('listFailedJobs')).total).toBe(0)
  })

  test('can be discarded, which the audit log records', async () => {
    const { items } = await givenUp()
    await admin.ok('discardFailedJobs', { body: { ids: [items[0].id] } })
    expect((await admin.ok('listFailedJobs')).total).toBe(0)
    expect(await admin.ok('listAuditRecords', { query: { type: 'jobs.discarded' } })).toMatchObject(
      [{ details: { count: 1, names: ['notify'] } }],
    )
  })
})

test('mail that has been given up is counted, and leaves when it is retried', async () => {
  const smtp = await useSmtp(drydock)
  smtp.refusal = 550
  await owedNotification()
  await drydock.drainJobs()
  const { failed, mails } = await admin.ok('getMailQueue')
  expect(failed).toBeGreaterThan(0)
  expect(await metric('drydock_mails{state="failed"}')).toBe(failed)
  expect(await metric('drydock_mail_attempts_total{outcome="failed"}')).toBe(failed)

  smtp.refusal = undefined
  await admin.ok('retryFailedMail', { body: { ids: [mails[0].id] } })
  await drydock.drainJobs()
  expect(smtp.mails.map(({ to }) => to)).toEqual([mails[0].recipient])
  expect(await metric('drydock_mail_attempts_total{outcome="sent"}')).toBe(1)
  expect(await metric('drydock_mails{state="failed"}')).toBe(failed - 1)
})
