// Names that end in .test exist only in the test's own proxy. They are listed, so none is looked up.
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer, request } from 'node:http'
import { createServer as createTlsServer } from 'node:https'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { runCli } from '../../src/cli/index.ts'
import { recheckOidcSignIns } from '../../src/modules/accounts/oidc/index.ts'
import { readConfig } from '../../src/platform/config.ts'
import { proxyFor } from '../../src/platform/outbound/choose-proxy.ts'
import { fetchByRules } from '../../src/platform/outbound/fetch.ts'
import { downloadFile } from '../../src/platform/outbound/index.ts'
import { checkBeforeProxy } from '../../src/platform/outbound/lookup.ts'
import { statusOf } from '../support/accounts.ts'
import { useAuthority } from '../support/authority.ts'
import { useTwoInstances } from '../support/connected.ts'
import { START, useDrydock } from '../support/drydock.ts'
import { CLIENT, useOidcProvider } from '../support/oidc-provider.ts'
import { newProject } from '../support/projects.ts'
import { PROXY_LOGIN, startProxy } from '../support/proxy.ts'

const SCAN = 'packages/scanners/test/fixtures/network.nessus'
const authority = useAuthority()
const identity = authority.issue(
  'site',
  'DNS:site.test,DNS:customer.test,DNS:id.test,DNS:drydock.test,IP:127.0.0.1',
)

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  afterAll(() => server.close().closeAllConnections())
  return server.address().port
}

function echo(incoming, response) {
  const { url, headers } = incoming
  void text(incoming).then((body) => response.end(JSON.stringify({ url, headers, body })))
}

let two, drydock

const securePort = await listen(createTlsServer(identity, echo))
const ports = {
  'site.test:80': await listen(createServer(echo)),
  'site.test:443': securePort,
  'impostor.test:443': securePort,
  'drydock.test:443': await listen(
    createTlsServer(
      identity,
      relayTo(() => drydock.url),
    ),
  ),
  'customer.test:443': await listen(
    createTlsServer(
      identity,
      relayTo(() => two.customer.url),
    ),
  ),
}
const proxy = await startProxy(ports)
const tlsProxy = await startProxy(ports, identity)
afterAll(() => [proxy, tlsProxy].forEach((each) => each.close()))
beforeEach(() => void Object.assign(proxy, { asked: [], hangsUp: false }))

const through = (address) => ({ HTTP_PROXY: address, HTTPS_PROXY: address })
const COMPANY = {
  ...through(`http://${PROXY_LOGIN}@${proxy.host}`),
  OUTBOUND_CA_FILE: authority.file,
  OUTBOUND_ALLOW_HOSTS: '127.0.0.1,site.test,impostor.test,forbidden.test,customer.test,id.test',
}
const post = (url, settings) =>
  fetchByRules(readConfig({ ...COMPANY, ...settings }), url, { method: 'POST', body: 'été' })

test.each([
  ['http', proxy],
  ['https', tlsProxy],
])(
  'an %s proxy forwards http and tunnels https, and alone gets its login',
  async (scheme, used) => {
    for (const origin of ['http://site.test', 'https://site.test']) {
      const reply = await post(
        `${origin}/a?b=c`,
        through(`${scheme}://${PROXY_LOGIN}@${used.host}`),
      )
      const { headers, ...arrived } = JSON.parse(reply.body)
      expect([arrived, headers.host]).toEqual([{ url: '/a?b=c', body: 'été' }, 'site.test'])
      expect(headers).not.toHaveProperty('proxy-authorization')
    }
    expect(used.asked).toEqual(['POST http://site.test/a?b=c', 'CONNECT site.test:443'])
  },
)

const WRONG_LOGIN = through(`drydock:hunter22@${proxy.host}`)

test.each([
  ['http://site.test', WRONG_LOGIN, /^The proxy [\d.:]+ wants a valid login/],
  ['https://site.test', WRONG_LOGIN, /^The proxy [\d.:]+ wants a valid login/],
  ['https://forbidden.test', {}, /answered 403 when asked for forbidden.test$/],
  ['https://impostor.test', {}, /through the proxy [\d.:]+: Hostname\/IP does not match/],
  ['https://site.test', { OUTBOUND_CA_FILE: '' }, /unknown authority.*OUTBOUND_CA_FILE/],
])('%s fails with its cause (%#)', async (url, settings, cause) => {
  await expect(post(url, settings)).rejects.toThrow(cause)
})

test('a proxy that hangs up is named, and asked once', async () => {
  proxy.hangsUp = true
  await expect(post('https://site.test')).rejects.toThrow(`through the proxy ${proxy.host}`)
  expect(proxy.asked).toHaveLength(1)
})

test('this machine is reached directly, and trusted only through the CA file', async () => {
  const url = `https://127.0.0.1:${securePort}`
  expect((await post(url)).status).toBe(200)
  await expect(post(url, { OUTBOUND_CA_FILE: '' })).rejects.toThrow('unknown authority')
  expect(proxy.asked).toEqual([])
})

test('the guard refuses a host before the proxy hears of it', async () => {
  for (const url of ['https://site.test', `https://127.0.0.1:${securePort}`])
    await expect(post(url, { OUTBOUND_ALLOW_HOSTS: '' })).rejects.toThrow('local or reserved')
  expect(proxy.asked).toEqual([])

  const check = (resolve) => checkBeforeProxy(readConfig({}), 'jira.corp', resolve)
  await expect(check(async () => [{ address: '127.0.0.1' }])).rejects.toThrow('local or reserved')
  await expect(check(async () => [{ address: '10.0.0.9' }])).resolves.toBeUndefined()
  await expect(check(() => Promise.reject(new Error('ENOTFOUND')))).resolves.toBeUndefined()
})

// These make no connection.
test.each([
  ['*', 'https://jira.corp', 'direct'],
  ['other, JIRA.corp', 'https://jira.corp.', 'direct'],
  ['corp', 'https://jira.corp', 'direct'],
  ['.jira.corp', 'https://jira.corp', 'direct'],
  ['<local> *.corp', 'https://a.jira.corp', 'direct'],
  ['ra.corp', 'https://jira.corp', 'secure'],
  ['jira.corp:443', 'https://jira.corp', 'direct'],
  ['jira.corp:443', 'http://jira.corp', 'plain'],
  ['10.0.0.0/8', 'https://10.1.2.3', 'direct'],
  ['10.0.0.0/8,2.3', 'https://11.1.2.3', 'secure'],
  ['10.0.0.0/8,fd00::/8', 'https://[fd12::1]', 'direct'],
  ['[fd12:0::1]:8443', 'https://[fd12::1]:8443', 'direct'],
  ['', 'http://localhost', 'direct'],
])('with NO_PROXY=%s, the way to %s is %s', (NO_PROXY, url, way) => {
  const proxies = { HTTP_PROXY: 'plain:3128', HTTPS_PROXY: 'unused', https_proxy: 'secure:3128' }
  const chosen = proxyFor(readConfig({ ...proxies, NO_PROXY }), new URL(url))
  expect(chosen?.url.hostname ?? 'direct').toBe(way)
})

test.each([
  ['HTTPS_PROXY', 'socks5://me:hunter22@proxy', /^HTTPS_PROXY must be an http(?!.*hunter22)/],
  ['http_proxy', 'http://proxy/proxy.pac', /^http_proxy must be an http/],
  ['OUTBOUND_CA_FILE', `${authority.file}.missing`, /^OUTBOUND_CA_FILE must.*no such file/],
  ['OUTBOUND_CA_FILE', identity.keyFile, /^OUTBOUND_CA_FILE must.*holds no certificate/],
])('a wrong %s stops the start (%#)', (name, value, cause) => {
  expect(() => readConfig({ [name]: value })).toThrow(cause)
})

/** A reverse proxy, which ends TLS. */
function relayTo(urlOf) {
  return (incoming, response) => {
    const { method, headers, url } = incoming
    incoming.pipe(
      request(urlOf() + url, { method, headers }, (reply) =>
        reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
      ),
    )
  }
}

describe('an instance in a company', () => {
  two = useTwoInstances(COMPANY)

  test.each([
    ['directly', `https://127.0.0.1:${ports['customer.test:443']}`, []],
    ['through the proxy', 'https://customer.test', ['CONNECT customer.test:443']],
  ])('connects to another over https, %s', async (_, publicUrl, asked) => {
    Object.assign(two.customer.ctx.config, { publicUrl })
    const { ours } = await two.pair()
    expect(ours).toMatchObject({ name: 'SQL injection', totalScore: 3 })
    expect([[...new Set(proxy.asked)], two.line.passed]).toEqual([asked, []])
  })

  test('downloads a feed through the proxy', async () => {
    const { ctx } = two.testers
    const path = join(ctx.config.dataDir, 'feed')
    await downloadFile(ctx, new URL('https://site.test/feed.json'), path, 1000)
    expect(JSON.parse(readFileSync(path)).url).toBe('/feed.json')
    expect(proxy.asked).toEqual(['CONNECT site.test:443'])
  })
})

describe('with a provider and a pipeline outside the company', () => {
  drydock = useDrydock(COMPANY)
  const provider = useOidcProvider({ host: 'id.test', identity, ca: readFileSync(authority.file) })
  let admin

  beforeAll(async () => {
    admin = await drydock.user({ role: 'admin' })
    const { redirectUri, backchannelLogoutUri } = await admin.ok('getOidcConfig')
    const { pathname } = new URL(backchannelLogoutUri)
    await provider.start({ redirectUri, backchannelLogoutUri: drydock.url + pathname })
    ports['id.test:443'] = provider.port
    const scopes = 'openid profile offline_access'
    await admin.ok('updateOidcConfig', {
      body: { ...CLIENT, issuer: provider.issuer, enabled: true, scopes },
    })
  })

  const cookieOf = ({ headers }, name) =>
    headers['set-cookie'].find((line) => line.startsWith(`${name}=`)).split(';')[0]

  test('people sign on, are checked again and are logged out, all through the proxy', async () => {
    provider.people.set('ana', { preferred_username: 'ana' })
    const started = await drydock.anonymous.call('startOidcSignIn', { body: { next: '/' } })
    const query = await provider.visit(started.body.url, 'ana')
    const browser = drydock.caller({ cookie: cookieOf(started, 'drydock_sign_on') })
    const finished = await browser.call('finishOidcSignIn', { body: { query } })
    const ana = drydock.caller({ cookie: cookieOf(finished, 'drydock_session') })

    // By then, a sign-in that the provider has not confirmed is ended.
    drydock.setTime(Date.parse(START) + 50 * 60_000)
    await recheckOidcSignIns.run(drydock.ctx)
    expect(await statusOf(ana)).toBe(200)
    const { providerSessionId } = await drydock.ctx.db.session.findFirst({
      where: { userId: finished.body.user.id },
    })
    await provider.logOut('ana', providerSessionId)
    expect(await statusOf(ana)).toBe(401)
    expect([...new Set(proxy.asked)]).toEqual(['CONNECT id.test:443'])
  })

  test.each([
    [{ OUTBOUND_CA_FILE: '' }, /^id.test .* unknown authority.*OUTBOUND_CA_FILE/],
    [WRONG_LOGIN, /^The proxy [\d.:]+ wants a valid login/],
  ])('the test of sign-on names what is wrong with the way there (%#)', async (settings, cause) => {
    const { config } = drydock.ctx
    const before = { ...config }
    onTestFinished(() => void Object.assign(config, before))
    const { outboundCa, httpsProxy } = readConfig({ ...COMPANY, ...settings })
    Object.assign(config, { outboundCa, httpsProxy })
    expect((await admin.call('testOidcConfig')).body.detail).toMatch(cause)
  })

  test('`drydock import` follows the same settings, and no others of the server', async () => {
    const bot = await drydock.bot()
    const project = await newProject(bot)
    onTestFinished(() => void vi.unstubAllEnvs().restoreAllMocks())

    async function outputOf(url, settings) {
      const lowerCase = { http_proxy: '', https_proxy: '', no_proxy: '' }
      const environment = {
        ...COMPANY,
        ...lowerCase,
        NO_PROXY: '',
        OUTBOUND_ALLOW_HOSTS: '',
        PORT: 'theirs',
        ...settings,
      }
      for (const [name, value] of Object.entries(environment)) vi.stubEnv(name, value)
      vi.stubEnv('DRYDOCK_TOKEN', bot.token)
      const lines = []
      for (const stream of ['log', 'error'] as const)
        vi.spyOn(console, stream).mockImplementation((line) => lines.push(line))
      await runCli(['import', SCAN, '--url', url, '--project', project.id])
      process.exitCode = undefined
      return lines.join('\n')
    }

    expect(await outputOf('https://drydock.test')).toContain('3 new')
    expect(proxy.asked).toEqual(['CONNECT drydock.test:443'])
    expect(await outputOf('https://drydock.test', WRONG_LOGIN)).toMatch(/wants a valid login/)

    // Unlike loopback by its own name, this address is proxied unless it is listed. It leads to this machine too.
    proxy.asked = []
    const direct = drydock.url.replace('127.0.0.1', '0.0.0.0')
    expect(await outputOf(direct, { NO_PROXY: '0.0.0.0' })).toContain('3 unchanged')
    expect(proxy.asked).toEqual([])
    expect(await outputOf(direct)).toMatch(/status 403/)
    expect(proxy.asked).toHaveLength(1)
  })
})
