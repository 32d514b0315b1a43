import { once } from 'node:events'
import { createServer } from 'node:http'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { fetchByRules } from '../../src/platform/outbound/fetch.ts'
import { checkOutboundUrl } from '../../src/platform/outbound/index.ts'
import { resolveOutbound } from '../../src/platform/outbound/lookup.ts'

const nothingListed = { outboundAllowHosts: [] }
const check = (text, demands, rules = nothingListed) =>
  checkOutboundUrl(rules, text, { field: 'hostname', ...demands })

// These make no connection: the check is pure, and the resolver is the test's own.
describe('an address', () => {
  test.each([
    'https://jira.corp.internal/jira',
    'http://10.1.2.3:8080',
    'https://192.168.0.7',
    'https://[fd12::1]',
    ' https://testing.example.com ',
  ])('%s is allowed', (text) => {
    expect(check(text).href).toBe(new URL(text).href)
  })

  test.each([
    'http://localhost:8080',
    'http://LOCALHOST.',
    'http://jira.localhost',
    'https://jira.invalid',
    'https://jira.test',
    'https://jira.example',
    'http://127.0.0.1',
    'http://127.1',
    'http://2130706433',
    'http://0x7f.0.0.1',
    'http://0.0.0.0',
    'http://169.254.1.1',
    'http://224.0.0.1',
    'http://[::1]',
    'http://[::]',
    'http://[fe80::1]',
    'http://[::ffff:127.0.0.1]',
    'http://[64:ff9b::7f00:1]',
  ])('%s is local or reserved', (text) => {
    expect(() => check(text)).toThrow('OUTBOUND_ALLOW_HOSTS')
  })

  test.each([
    ['jira.corp.internal', 'must start with http'],
    ['ftp://jira.corp.internal', 'must start with http'],
    ['https://me:secret@jira.corp.internal', 'login or a password'],
    ['https://jira.corp.internal/?a=1', 'no query'],
    ['https://jira.corp.internal/#', 'no hash'],
  ])('%s is malformed', (text, cause) => {
    expect(() => check(text)).toThrow(cause)
  })

  test('needs https for a peer, unless its host is listed', () => {
    const listed = { outboundAllowHosts: ['peer.corp.internal', '::1'] }
    expect(() => check('http://peer.corp.internal', { httpsOnly: true })).toThrow('https://')
    expect(check('http://peer.corp.internal', { httpsOnly: true }, listed).protocol).toBe('http:')
    expect(check('http://[::1]:8080', { httpsOnly: true }, listed).port).toBe('8080')
  })

  test('is refused when its name resolves to a local address, unless it is listed', async () => {
    const far = { address: '10.0.0.9', family: 4 }
    const mixed = [far, { address: '::ffff:127.0.0.1', family: 6 }]
    const listed = { outboundAllowHosts: ['jira.corp'] }

    expect(await resolveOutbound(nothingListed, 'jira.corp', async () => [far])).toEqual([far])
    await expect(resolveOutbound(nothingListed, 'jira.corp', async () => mixed)).rejects.toThrow(
      'local or reserved',
    )
    expect(await resolveOutbound(listed, 'jira.corp', async () => mixed)).toEqual(mixed)
  })
})

describe('a request', () => {
  const rules = { outboundAllowHosts: ['127.0.0.1', 'localhost'] }
  const seen = []
  let base

  const server = createServer((request, response) => {
    seen.push(request.url)
    const redirect = (status, location) => response.writeHead(status, { location }).end()
    if (request.url === '/moved') redirect(302, '/echo')
    else if (request.url === '/loop') redirect(307, '/loop')
    else if (request.url === '/away') redirect(307, `${base.replace('127.0.0.1', 'localhost')}/far`)
    else if (request.url === '/large') response.end('x'.repeat(2000))
    else if (request.url === '/echo') request.pipe(response.writeHead(429, { 'retry-after': '7' }))
  })

  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening')
    base = `http://127.0.0.1:${server.address().port}`
  })
  afterAll(() => {
    server.closeAllConnections()
    server.close()
  })

  test('brings back any status, by address or by name', async () => {
    for (const origin of [base, base.replace('127.0.0.1', 'localhost')]) {
      const reply = await fetchByRules(rules, `${origin}/echo`, { method: 'POST', body: 'été' })
      expect([reply.status, reply.headers.get('retry-after')]).toEqual([429, '7'])
      expect(reply.body.toString()).toBe('été')
    }
  })

  test('follows a redirect only on the same host, and never turns a write into a read', async () => {
    expect((await fetchByRules(rules, `${base}/moved`)).status).toBe(429)
    for (const [path, method] of [['/away'], ['/loop'], ['/moved', 'POST']]) {
      await expect(fetchByRules(rules, base + path, { method })).rejects.toMatchObject({
        reason: 'redirected',
      })
    }
    expect(seen).not.toContain('/far')
  })

  test.each([
    ['/large', { maxBytes: 1000 }, 'too_large'],
    ['/silent', { timeoutMs: 50 }, 'timeout'],
  ])('to %s fails with its reason', async (path, options, reason) => {
    await expect(fetchByRules(rules, base + path, options)).rejects.toMatchObject({ reason })
  })
})
