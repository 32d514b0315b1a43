import { expect, test } from 'vitest'
import { configFile, useTwoInstances } from '../support/connected.ts'
import { attach, PNG, say } from '../support/files.ts'

const two = useTwoInstances()
const { sync, pair, sides, connect } = two

const traffic = () => JSON.stringify(two.line.passed)

test('goes from not connected through pending and connected to silent', async () => {
  const { testers, customer } = await sides()
  expect((await customer.status()).status).toBe('NOT_CONNECTED')
  const made = await customer.call('connectProject', {
    body: { connection_type: 'new', connection_name: 'Spring test' },
  })
  expect(made.headers['content-disposition']).toBe(
    'attachment; filename="Spring-test.drydock.json"',
  )
  expect(await customer.status()).toMatchObject({ status: 'PENDING', type: 'PRIMARY' })

  const content = Buffer.from(`\ufeff${made.text}\r\n`, 'utf16le')
  await testers.ok('connectProject', { body: { connection_type: 'existing' }, file: { content } })
  await sync()
  const now = two.testers.ctx.clock.now().toISOString()
  for (const side of [testers, customer]) {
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

  two.customer.setTime('2026-03-01T12:10:00Z')
  expect(await customer.status()).toMatchObject({ status: 'SILENT', silentForSeconds: 600 })
  const stored = await Promise.all(
    [two.testers, two.customer].map(async ({ ctx, logs }) => [
      logs,
      await ctx.db.connection.findMany({ select: { secret: true } }),
      await ctx.db.auditRecord.findMany({ select: { details: true } }),
    ]),
  )
  expect(JSON.stringify(stored) + traffic()).not.toContain(made.body.secret)
})

test('names what is wrong with a file, and stores nothing', async () => {
  const { testers, customer } = await sides()
  const config = await customer.ok('connectProject', { body: { connection_type: 'new' } })
  const body = { connection_type: 'existing' }
  const refusal = async (file) => (await testers.call('connectProject', { body, file })).body.detail
  const changed = (fields) => refusal(configFile({ ...config, ...fields }))

  expect(await refusal()).toMatch(/Choose the other side's config file/)
  expect(await refusal({ content: PNG })).toMatch(/not a config file/)
  expect(await changed({ secret: 'short' })).toMatch(/not a config file/)
  expect(await changed({ version: 2 })).toMatch(/newer Drydock/)
  expect(await changed({ kind: 'application' })).toMatch(/under App connections/)
  expect(await changed({ url: 'http://drydock.example.com' })).toMatch(/must start with https/)
  expect((await testers.status()).status).toBe('NOT_CONNECTED')
  const again = await customer.call('connectProject', { body: { connection_type: 'new' } })
  expect(again.body.detail).toMatch(/connected already/)
})

test('a config file binds to the first who uses it', async () => {
  const { testers, customer, config } = await pair()
  await testers.ok('disconnectProject')
  expect((await customer.status()).error).toBe('The other side has disconnected.')

  const latecomer = await two.side(two.testers)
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
  expect(await customer.names()).toEqual(['SQL injection'])
})

test('disconnecting keeps the data, and connecting again doubles nothing and catches up', async () => {
  const { testers, customer, theirs, ours } = await pair()
  const second = await testers.write({ name: 'Open redirect' })
  await attach(testers.user, theirs, 'proof')
  await sync()
  await say(customer.user, ours, { text: 'Never sent' })
  await customer.ok('disconnectProject')
  await sync()
  expect((await testers.status()).error).toMatch(/does not have this connection/)
  await testers.ok('disconnectProject')
  expect(await customer.chat(ours)).toMatchObject([{ status: 'sent', sourceType: null }])

  await attach(customer.user, ours, 'ours', 'own.txt')
  await customer.change(await customer.find('Open redirect'), { status: 'retest_required' })
  await testers.change(theirs, { name: 'Blind SQL injection', status: 'fix_confirmed' })
  await connect({ testers, customer })

  expect((await customer.names()).toSorted()).toEqual(['Blind SQL injection', 'Open redirect'])
  const after = await customer.read(ours)
  expect(after.status).toBe('fix_confirmed')
  expect(after.attachments.map(({ name }) => name).toSorted()).toEqual(['evidence.txt', 'own.txt'])
  expect((await testers.read(second)).status).toBe('retest_required')
  expect(await testers.chat(theirs)).toEqual([])
})
