import { expect, test } from 'vitest'
import { configFile, useTwoInstances } from './support/connected.ts'
import { attach, PNG, say } from './support/files.ts'

const two = useTwoInstances()
const { testers, customer, sync, pair, sides, connect } = two

const traffic = () => JSON.stringify(two.line.passed)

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
  expect(after.attachments.map(({ name }) => name).toSorted()).toEqual(['evidence.txt', 'own.txt'])
  expect((await brig.read(second)).status).toBe('retest_required')
  expect(await brig.chat(theirs)).toEqual([])
})
