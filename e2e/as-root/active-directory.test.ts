import { beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest'
import { recheckLdapUsers } from '../../apps/server/src/modules/accounts/ldap/index.ts'
import { about, signInAs, statusOf } from '../../apps/server/test/support/accounts.ts'
import { PASSWORD, useDrydock } from '../../apps/server/test/support/drydock.ts'
import { newProject } from '../../apps/server/test/support/projects.ts'
import { DOMAIN, groupDn, passwordOf, personDn, quoted, REALM, useSamba } from '../support/samba.ts'

const drydock = useDrydock()
const samba = useSamba()
let admin

const DOMAIN_USERS = `CN=Domain Users,CN=Users,${DOMAIN}`
const GROUPS = {
  adminGroupDN: groupDn('Admins'),
  editorGroupDN: groupDn('Editors'),
  readonlyGroupDN: groupDn('Readers'),
  blockedGroupDN: groupDn('Blocked'),
}

const DISABLED = '514'
const MINUTE = 60_000
const windowsTime = (fromNow) => `${Date.now() + fromNow - Date.UTC(1601, 0)}0000`

const signIn = (login, password = passwordOf(login)) => signInAs(drydock, login, password)
const configure = (body) =>
  admin.ok('createLdapConfig', { body: { ...samba.settings(), ...GROUPS, ...body } })
const tryOut = (body) => admin.ok('testLdapConfig', { body: { ...samba.settings(), ...body } })
const recheck = () => recheckLdapUsers.run(drydock.ctx)
const set = (login, attribute, value) => samba.change(personDn(login), 'replace', attribute, value)
const join = (dn, group) => samba.change(groupDn(group), 'add', 'member', dn)
const leave = (dn, group) => samba.change(groupDn(group), 'delete', 'member', dn)

async function roleOf(login) {
  const { body } = await signIn(login)
  return body.role ?? body.code
}

async function addReader(login, attributes) {
  await samba.addPerson(login, attributes)
  await join(personDn(login), 'Readers')
}

beforeAll(async () => {
  drydock.setTime(Date.now())
  admin = await drydock.user({ role: 'admin' })
  for (const name of ['Admins', 'Editors', 'Readers', 'Blocked']) await samba.addGroup(name)
  await addReader('reader', { givenName: 'Zoë', sn: 'Reader', mail: 'reader@example.com' })
  await samba.change(DOMAIN, 'replace', 'lockoutThreshold', '3')
})

beforeEach(async () => {
  drydock.setTime(Date.now())
  await configure()
})

test.each([
  ['ldaps', () => ({})],
  ['StartTLS', () => ({ protocol: 'ldap', port: samba.ports.ldap, startTls: true })],
  ['the global catalog', () => ({ port: samba.ports.globalCatalog })],
  ['an account written as DOMAIN\\user', () => ({ adminLogin: 'CORP\\drydock' })],
])('people sign in through %s', async (_, settings) => {
  await configure(settings())
  const { caller, body } = await signIn('READER', passwordOf('reader'))
  expect(body.role).toBe('readonly')
  expect(await admin.ok('getUser', about(caller))).toMatchObject({
    userLogin: 'reader',
    firstName: 'Zoë',
    userEmail: 'reader@example.com',
  })
  expect((await signIn('reader', 'guess')).status).toBe(401)
})

test('the referrals that come with every search of the domain are passed over', async () => {
  const { searchReferences } = await samba.asAdministrator((client) =>
    client.search(DOMAIN, { filter: '(cn=reader)' }),
  )
  expect(searchReferences).toContain(`ldaps://${REALM}/DC=DomainDnsZones,${DOMAIN}`)
  expect(await tryOut({ username: 'reader', password: passwordOf('reader') })).toMatchObject({
    ok: true,
    total: 1,
  })
})

test('nested groups give roles and user groups, also in a circle, and take them back', async () => {
  const dn = personDn('Tester\\, Zoë (ext)')
  await samba.addPerson('tester', {}, dn)
  await samba.addGroup('Red team', dn)
  await samba.addGroup('Security', groupDn('Red team'))
  await join(groupDn('Security'), 'Red team')
  await join(groupDn('Security'), 'Editors')
  await join(dn, 'Readers')
  const { id: groupID } = await admin.ok('createUserGroup', {
    body: { name: 'Editors', directoryDN: groupDn('Editors') },
  })
  const project = await newProject(admin)
  await admin.ok('setTeamGroup', { params: project.params, body: { groupID, level: 'READONLY' } })

  const { caller, body } = await signIn('tester')
  expect(body.role).toBe('editor')
  expect(await caller.ok('listProjects')).toHaveLength(1)
  const inChain = `(memberOf:1.2.840.113556.1.4.1941:=${groupDn('Editors')})`
  expect((await tryOut({ userFilter: inChain })).users).toMatchObject([{ userLogin: 'tester' }])

  await leave(groupDn('Security'), 'Editors')
  await recheck()
  expect((await caller.ok('getSession')).role).toBe('readonly')
  expect(await caller.ok('listProjects')).toEqual([])

  await join(groupDn('Security'), 'Blocked')
  await recheck()
  expect([await statusOf(caller), await roleOf('tester')]).toEqual([401, 'blocked'])
})

test('a primary group gives a role where it is named itself, and blocks from any depth', async () => {
  await samba.addPerson('ordinary')
  await samba.addGroup('Everybody', DOMAIN_USERS)
  await configure({ editorGroupDN: groupDn('Everybody') })
  expect(await roleOf('ordinary')).toBe('blocked')
  await configure({ readonlyGroupDN: DOMAIN_USERS })
  expect(await roleOf('ordinary')).toBe('readonly')

  await addReader('leaver')
  await samba.addGroup('Leavers', personDn('leaver'))
  await set('leaver', 'primaryGroupID', await samba.read(groupDn('Leavers'), 'primaryGroupToken'))
  expect(await roleOf('leaver')).toBe('readonly')
  await join(groupDn('Leavers'), 'Blocked')
  expect(await roleOf('leaver')).toBe('blocked')
  await configure({ blockedGroupDN: groupDn('Leavers') })
  expect([await roleOf('leaver'), await roleOf('reader')]).toEqual(['blocked', 'readonly'])
})

async function guessUntilLocked(login) {
  for (let guess = 0; guess < 3; guess++) await signIn(login, 'guess')
}

test.each([
  ['disabled', (login) => set(login, 'userAccountControl', DISABLED), 'BLOCKED', /is disabled/],
  [
    'expired',
    (login) => set(login, 'accountExpires', windowsTime(-MINUTE)),
    'BLOCKED',
    /account has expired/,
  ],
  ['locked', guessUntilLocked, 'ACTIVE', /is locked/],
  ['reset', (login) => set(login, 'pwdLastSet', '0'), 'ACTIVE', /must first be changed/],
])(
  'an account that is %s is refused, and signed out at the recheck',
  async (login, change, state, cause) => {
    await addReader(login, { accountExpires: windowsTime(600 * MINUTE) })
    const { caller } = await signIn(login)
    await recheck()
    await change(login)
    expect([await roleOf(login), await statusOf(caller)]).toEqual(['unauthenticated', 200])
    await recheck()
    expect(await statusOf(caller)).toBe(401)
    expect((await admin.ok('getUser', about(caller))).state).toBe(state)

    const password = passwordOf(login)
    const detail = expect.stringMatching(cause)
    expect(await tryOut({ username: login, password })).toMatchObject({
      failedStep: 'signIn',
      detail,
    })
    expect(
      await tryOut({ adminLogin: `${login}@${REALM}`, adminPassword: password }),
    ).toMatchObject({ failedStep: 'bind', detail })

    const restored = {
      userAccountControl: '512',
      accountExpires: '0',
      lockoutTime: '0',
      pwdLastSet: '-1',
    }
    for (const [attribute, value] of Object.entries(restored)) await set(login, attribute, value)
    expect((await signIn(login)).body).toMatchObject({ id: caller.id, role: 'readonly' })
  },
)

test('a sign-in with the old password, which the directory takes for an hour, does not last', async () => {
  await addReader('robbed')
  const before = (await signIn('robbed')).caller
  await set('robbed', 'unicodePwd', quoted('A new password, no. 2'))
  const after = (await signIn('robbed')).caller
  await recheck()
  expect([await statusOf(before), await statusOf(after)]).toEqual([401, 200])

  drydock.setTime(Date.now() + 70 * MINUTE)
  await recheck()
  expect(await statusOf(after)).toBe(401)
  const owner = (await signIn('robbed', 'A new password, no. 2')).caller
  await recheck()
  expect(await statusOf(owner)).toBe(200)
})

test('an account follows a move and a new login, and is blocked when its entry is deleted', async () => {
  await addReader('before')
  const { caller } = await signIn('before')
  const moved = `CN=after,CN=Users,${DOMAIN}`
  await set('before', 'sAMAccountName', 'after')
  await samba.asAdministrator((client) => client.modifyDN(personDn('before'), moved))
  await recheck()
  expect(await admin.ok('getUser', about(caller))).toMatchObject({
    userLogin: 'after',
    state: 'ACTIVE',
  })
  await samba.asAdministrator((client) => client.del(moved))
  await recheck()
  expect(await statusOf(caller)).toBe(401)
})

test.each([
  ['bind', /demands an encrypted connection/, () => ({ protocol: 'ldap', port: samba.ports.ldap })],
  ['bind', /protocol fits the port/, () => ({ protocol: 'ldap' })],
  ['tls', /protocol fits the port/, () => ({ port: samba.ports.ldap })],
  ['tls', /unable to verify/, () => ({ caCertificate: '' })],
  ['bind', /user@domain/, () => ({ adminLogin: 'drydock' })],
  ['search', /base DN does not exist/, () => ({ baseDN: 'DC=example,DC=test' })],
  ['search', /the login attribute/, () => ({ loginAttribute: 'uid' })],
  ['groups', /CN=None.* does not exist/, () => ({ blockedGroupDN: groupDn('None') })],
  ['groups', /OU=Staff.* is a folder/, () => ({ blockedGroupDN: `OU=Staff,${DOMAIN}` })],
])(
  'a wrong setting fails at %s with %s, and the local admin signs in',
  async (failedStep, cause, settings) => {
    expect(await tryOut(settings())).toMatchObject({
      failedStep,
      detail: expect.stringMatching(cause),
    })
    await configure(settings())
    expect((await signIn('admin', PASSWORD)).body.role).toBe('admin')
  },
)

test('the local admin outlasts a blocked namesake in the directory, and its outage', async () => {
  await samba.addPerson('admin')
  await join(personDn('admin'), 'Blocked')
  expect(await roleOf('admin')).toBe('unauthenticated')
  await recheck()
  expect((await signIn('admin', PASSWORD)).body.role).toBe('admin')

  await samba.stop()
  onTestFinished(() => samba.start())
  expect((await signIn('reader')).status).toBe(503)
  expect((await signIn('admin', PASSWORD)).body.role).toBe('admin')
})
