import { generateKeyPairSync } from 'node:crypto'
import { DEFAULT_OIDC_SETTINGS } from '@drydock/contracts'
import { beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest'
import { recheckLdapUsers } from '../../src/modules/accounts/ldap/index.ts'
import { roleOf } from '../../src/modules/accounts/oidc/claims.ts'
import { discardOidcSecrets, recheckOidcSignIns } from '../../src/modules/accounts/oidc/index.ts'
import { scopeParameters } from '../../src/modules/accounts/oidc/vendors.ts'
import { about, allKept, signInAs, statusOf } from '../support/accounts.ts'
import { START, useDrydock } from '../support/drydock.ts'
import { CLIENT, useOidcProvider } from '../support/oidc-provider.ts'

const drydock = useDrydock({ OUTBOUND_ALLOW_HOSTS: '127.0.0.1' })
const provider = useOidcProvider()
let admin

const configure = (body) => admin.ok('updateOidcConfig', { body })
const cookieOf = ({ headers }, name) =>
  headers['set-cookie']?.find((line) => line.startsWith(`${name}=`))?.split(';')[0]
const after = (minutes) => drydock.setTime(Date.parse(START) + minutes * 60_000)
const statuses = (...callers) => Promise.all(callers.map(statusOf))

function person(sub, groups, more = {}) {
  provider.people.set(sub, { preferred_username: sub, groups, ...more })
  return sub
}

async function goToProvider(sub, started) {
  const reply = await (started ??
    drydock.anonymous.call('startOidcSignIn', { body: { next: '/work' } }))
  expect(reply.body).toHaveProperty('url')
  return {
    cookie: cookieOf(reply, 'drydock_sign_on'),
    query: await provider.visit(reply.body.url, sub),
  }
}

async function comeBack({ cookie = '', query }) {
  const reply = await drydock.caller({ cookie }).call('finishOidcSignIn', { body: { query } })
  const session = cookieOf(reply, 'drydock_session')
  return Object.assign(reply, {
    caller: session && drydock.caller({ cookie: session }, reply.body.user),
  })
}

const signOn = async (sub) => comeBack(await goToProvider(sub))

async function refusalOf(sub) {
  const { body, caller } = await signOn(sub)
  expect(caller).toBeUndefined()
  return body.detail
}

async function tryOut(sub) {
  const { cookie, query } = await goToProvider(sub, admin.call('testOidcConfig'))
  return (await comeBack({ cookie: `${cookie}; ${admin.headers.cookie}`, query })).body.test
}

beforeAll(async () => {
  admin = await drydock.user({ role: 'admin' })
  const { redirectUri, backchannelLogoutUri } = await admin.ok('getOidcConfig')
  await provider.start({
    redirectUri,
    backchannelLogoutUri: drydock.url + new URL(backchannelLogoutUri).pathname,
  })
})

beforeEach(async () => {
  await admin.ok('deleteOidcConfig')
  await configure({
    ...CLIENT,
    issuer: provider.issuer,
    enabled: true,
    scopes: 'openid profile email offline_access',
    adminValues: ['admins'],
    editorValues: ['testers'],
    guestValues: ['clients'],
  })
})

test('a claim makes an auditor, before the roles that see less', async () => {
  await configure({ auditorValues: ['compliance'] })
  const { body, caller } = await signOn(person('inspector', ['clients', 'compliance']))
  expect(body.user.role).toBe('auditor')
  expect(await caller.ok('listAuditTypes')).toContain('single_sign_on.saved')
})

test('people are known by their subject, and their claim gives roles and groups each time', async () => {
  const body = { name: 'Databases', claimValue: 'dba' }
  const group = await admin.ok('createUserGroup', { body })
  const names = { given_name: 'Ana', family_name: 'Test', email: 'ana@example.com' }
  const first = await signOn(person('ana', ['clients', 'testers', 'dba'], names))
  expect(first.body).toMatchObject({
    next: '/work',
    user: {
      userLogin: 'ana',
      firstName: 'Ana',
      userEmail: names.email,
      role: 'editor',
      authenticationSource: 'OIDC',
    },
  })
  const account = () => admin.ok('getUser', about(first.caller))
  expect((await account()).userGroups).toEqual([{ id: group.id, name: 'Databases' }])
  const later = await admin.ok('createUserGroup', {
    body: { name: 'Testers', claimValue: 'testers' },
  })
  expect(later.users).toMatchObject([{ userLogin: 'ana' }])
  const byHand = { params: { userGroupID: group.id }, body: { users: [admin.id] } }
  expect((await admin.call('addGroupUsers', byHand)).status).toBe(409)
  expect(
    (await admin.call('updateUser', about(first.caller, { userPassword: 'a password' }))).status,
  ).toBe(409)

  await signOn(
    person('ana', 'clients', { preferred_username: 'ana2', ...names, email_verified: false }),
  )
  expect(await account()).toMatchObject({
    userLogin: 'ana2',
    userEmail: null,
    role: 'guest',
    userGroups: [],
  })

  expect(await refusalOf(person('ana', ['others']))).toMatch(/Nothing in your claim groups/)
  expect([await statusOf(first.caller), (await account()).state]).toEqual([401, 'BLOCKED'])
  expect((await signOn(person('ana', ['admins']))).body.user).toMatchObject({
    id: first.caller.id,
    role: 'admin',
  })
  await admin.ok('updateUser', about(first.caller, { state: 'BLOCKED' }))
  expect(await refusalOf('ana')).toMatch(/blocked/)
  expect(await allKept(drydock)).not.toContain(CLIENT.clientSecret)
})

test('a login or an e-mail takes over no account, and a refusal makes none', async () => {
  const local = await drydock.user({ email: 'shared@example.com' })
  const twin = await signOn(person('twin', ['testers'], { email: 'shared@example.com' }))
  expect(twin.caller.id).not.toBe(local.id)
  const users = await drydock.ctx.db.user.count()
  for (const [sub, detail] of [
    [
      person('a', ['admins'], { preferred_username: 'ADMIN' }),
      /Another account here has your login/,
    ],
    [
      person('b', ['admins'], { preferred_username: 'twin' }),
      /Another account here has your login/,
    ],
    [person('c', undefined), /did not send the claim groups/],
    [person('d', ['admins'], { preferred_username: undefined }), /no usable login/],
    ['unknown', /access_denied/],
  ])
    expect(await refusalOf(sub)).toMatch(detail)
  await drydock.usePlan('enterprise', { seats: 1 })
  expect(await refusalOf(person('e', ['testers']))).toMatch(/limit of active users/)
  expect(await drydock.ctx.db.user.count()).toBe(users)
})

test('an answer counts once, in time, and in the browser that asked', async () => {
  const [mine, other] = [
    await goToProvider(person('once', ['testers'])),
    await goToProvider('once'),
  ]
  const swapped = new URLSearchParams(mine.query)
  swapped.set('code', new URLSearchParams(other.query).get('code'))
  for (const wrong of [
    { query: mine.query },
    { ...mine, cookie: other.cookie },
    { ...mine, query: `${swapped}` },
  ])
    expect((await comeBack(wrong)).status).toBe(400)
  after(16)
  expect((await comeBack(mine)).body.detail).toMatch(/expired/)
  after(0)
  expect([(await comeBack(mine)).status, (await comeBack(mine)).status]).toEqual([200, 400])
})

test('the test shows the claims while sign-on is off, stores nothing, and names each wrong setting', async () => {
  await configure({ enabled: false, groupsClaim: 'realm_access.roles' })
  expect((await drydock.anonymous.call('startOidcSignIn')).status).toBe(400)
  expect(await tryOut(person('trial', [], { realm_access: { roles: ['admins'] } }))).toMatchObject({
    problem: null,
    received: {
      claims: { sub: 'trial' },
      role: 'admin',
      userLogin: 'trial',
      hasRefreshToken: true,
    },
  })
  expect(await admin.ok('listUsers', { query: { q: 'trial' } })).toEqual([])
  expect((await comeBack(await goToProvider('trial', admin.call('testOidcConfig')))).status).toBe(
    401,
  )

  await configure({ clientSecret: 'wrong' })
  expect((await tryOut('trial')).problem).toMatch(/refused the client ID or secret/)
  for (const [issuer, detail] of [
    [`${provider.issuer}/`, /calls itself http/],
    [`${provider.issuer}/other`, /No provider describes itself/],
  ]) {
    await configure({ issuer, ...CLIENT })
    expect((await admin.call('testOidcConfig')).body.detail).toMatch(detail)
  }
  for (const [body, field] of [
    [{ issuer: provider.issuer }, 'clientSecret'],
    [{ issuer: provider.issuer.replace('127.0.0.1', 'localhost') }, 'issuer'],
    [{ issuer: `${provider.issuer}/.well-known/openid-configuration` }, 'issuer'],
    [{ scopes: 'profile' }, 'scopes'],
    [
      {
        issuer: 'https://accounts.google.com',
        enabled: true,
        adminValues: [],
        editorValues: [],
        guestValues: [],
      },
      'groupsClaim',
    ],
  ])
    expect((await admin.call('updateOidcConfig', { body })).body.fields).toHaveProperty(field)
  await discardOidcSecrets(drydock.ctx)
  expect((await admin.call('testOidcConfig')).body.detail).toMatch(/enter the client secret again/)
})

test("the provider's logout ends the sign-ins that it names, and no other token does", async () => {
  const sub = person('leaver', ['testers'])
  const [one, two] = [(await signOn(sub)).caller, (await signOn(sub)).caller]
  const bystander = (await signOn(person('bystander', ['testers']))).caller
  const post = (path, form) => drydock.anonymous.request('POST', path).type('form').send(form)
  const send = async (...token) =>
    (await post('/api/session/oidc/logout/', { logout_token: await provider.sign(...token) }))
      .status
  const valid = { sub, events: { 'http://schemas.openid.net/event/backchannel-logout': {} } }
  for (const change of [
    { events: {} },
    { nonce: 'n' },
    { aud: 'other' },
    { iss: 'other' },
    { iat: 1 },
    { sub: undefined },
  ])
    expect(await send({ ...valid, ...change })).toBe(400)
  expect(await send(valid, generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey)).toBe(
    400,
  )
  expect((await post('/api/session/', { userLogin: 'a', userPassword: 'b' })).body.detail).toMatch(
    /as JSON/,
  )

  const first = await drydock.ctx.db.session.findFirst({
    where: { userId: one.id },
    orderBy: { id: 'asc' },
  })
  await provider.logOut(sub, first.providerSessionId)
  expect(await statuses(one, two, bystander)).toEqual([401, 200, 200])
  expect(await send(valid)).toBe(200)
  expect(await statuses(two, bystander)).toEqual([401, 200])
})

test('the recheck follows the provider, and ends sign-ins within the hour if it is down', async () => {
  const callers = []
  for (const sub of ['stays', 'barred', 'gone'])
    callers.push((await signOn(person(sub, ['testers']))).caller)
  const [stays] = callers
  async function recheckAfter(minutes) {
    after(minutes)
    await recheckOidcSignIns.run(drydock.ctx)
  }
  person('stays', ['clients'])
  person('barred', [])
  provider.people.delete('gone')
  await recheckAfter(20)
  expect(await statuses(...callers)).toEqual([200, 401, 401])
  expect((await stays.ok('getSession')).role).toBe('guest')

  // By now the refresh token has been replaced. LDAP's recheck must leave these people alone.
  await recheckAfter(60)
  await recheckLdapUsers.run(drydock.ctx)
  provider.isDown = true
  onTestFinished(() => void (provider.isDown = false))
  await recheckAfter(100)
  expect(await statusOf(stays)).toBe(200)
  await recheckAfter(110)
  expect(await statuses(stays, admin)).toEqual([401, 200])
})

test('with passwords off, a local admin still signs in, and stays in place', async () => {
  const [editor, bot] = [await drydock.user(), await drydock.bot()]
  const { caller } = await signOn(person('chief', ['admins']))
  await configure({ passwordsOff: true, clientSecret: 'wrong' })
  expect(await statuses(editor, bot, admin, caller)).toEqual([401, 200, 200, 200])
  expect((await signInAs(drydock, editor.login)).body.detail).toMatch(/no local admin/)
  const { caller: first } = await signInAs(drydock, 'admin')
  await caller.ok('updateUser', about(first, { state: 'BLOCKED' }))
  expect((await caller.call('deleteUser', about(admin))).body.detail).toMatch(
    /last active local admin/,
  )
  expect(await drydock.anonymous.ok('getServerInfo')).toMatchObject({
    singleSignOn: { passwordsOff: true },
    capabilities: { users: { registration: 'OFF' } },
  })

  await configure({ enabled: false })
  expect([await statusOf(caller), (await signInAs(drydock, editor.login)).status]).toEqual([
    401, 200,
  ])
})

test('Google and Entra ID are met where they differ', () => {
  const scopes = 'openid offline_access'
  expect(scopeParameters('https://accounts.google.com', scopes)).toEqual({
    scope: 'openid',
    prompt: 'consent',
    access_type: 'offline',
  })
  expect(scopeParameters('https://login.microsoftonline.com/tenant/v2.0', scopes)).toEqual({
    scope: scopes,
  })
  const overflow = { _claim_names: { groups: 'src1' } }
  expect(roleOf({ ...DEFAULT_OIDC_SETTINGS, adminValues: ['a'] }, overflow).message).toMatch(
    /too many groups/,
  )
})
