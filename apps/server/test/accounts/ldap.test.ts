import { beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { discardLdapPassword, recheckLdapUsers } from '../../src/modules/accounts/ldap/index.ts'
import { about, allKept, newPerson, signInAs, statusesOf, statusOf } from '../support/accounts.ts'
import { PASSWORD, START, useDrydock } from '../support/drydock.ts'
import { canRunSlapd, groupDn, personDn, SUFFIX, useSlapd } from '../support/slapd.ts'
import { codeAt } from '../support/totp.ts'

describe.runIf(canRunSlapd())('with a directory', () => {
  const drydock = useDrydock()
  const slapd = useSlapd()
  const GROUPS = {
    adminGroupDN: groupDn('admins'),
    // Spelled otherwise than the directory has it.
    editorGroupDN: 'CN=Editors, OU=Groups, DC=Example, DC=Test',
    readonlyGroupDN: groupDn('readers'),
    blockedGroupDN: groupDn('blocked'),
  }
  let admin

  const signIn = (uid, password = `${uid} password`) => signInAs(drydock, uid, password)
  const roleOf = async (uid) => {
    const { body } = await signIn(uid)
    return body.role ?? body.code
  }
  const configure = (body) => admin.call('updateLdapConfig', { body })
  const tryOut = (body) => admin.ok('testLdapConfig', { body: { ...slapd.settings(), ...body } })
  const join = (uid, group) => slapd.change(groupDn(group), 'add', 'member', personDn(uid))
  const leave = (uid, group) => slapd.change(groupDn(group), 'delete', 'member', personDn(uid))
  const recheck = () => recheckLdapUsers.run(drydock.ctx)

  async function addReader(uid, attributes) {
    await slapd.addPerson(uid, attributes)
    await join(uid, 'readers')
  }

  beforeAll(async () => {
    admin = await drydock.user({ role: 'admin' })
    for (const name of ['admins', 'editors', 'readers', 'blocked']) await slapd.addGroup(name)
    await addReader('reader', { mail: 'reader@example.com', givenName: 'Zoë' })
  })

  beforeEach(async () => {
    await admin.ok('createLdapConfig', { body: { ...slapd.settings(), ...GROUPS } })
  })

  describe('the settings', () => {
    test('keep the password to themselves, and ask for it again for another host', async () => {
      const { adminPassword } = slapd.settings()
      expect((await configure({ userFilter: 'sn=*' })).body.hasPassword).toBe(true)
      expect((await admin.ok('testLdapConfig')).ok).toBe(true)
      expect((await admin.call('getLdapConfig')).text + (await allKept(drydock))).not.toContain(
        adminPassword,
      )
      for (const name of ['updateLdapConfig', 'testLdapConfig']) {
        for (const body of [{ host: 'localhost' }, { port: slapd.tlsPort }])
          expect((await admin.call(name, { body })).body.fields).toHaveProperty('adminPassword')
      }
    })

    test('ask for the password again for another authority or kind of TLS', async () => {
      const asksAgain = async (body) => {
        for (const name of ['updateLdapConfig', 'testLdapConfig'])
          expect((await admin.call(name, { body })).body.fields).toHaveProperty('adminPassword')
      }
      await asksAgain({ startTls: true })
      await configure({ ...slapd.settings(), startTls: true })
      await asksAgain({ startTls: false })
      await asksAgain({ protocol: 'ldaps', startTls: false })
      await asksAgain({ caCertificate: slapd.certificate })
      await configure({ ...slapd.settings(), caCertificate: slapd.certificate })
      await asksAgain({ caCertificate: '' })
      expect((await configure({ caCertificate: slapd.certificate })).status).toBe(200)
    })

    test.each([
      ['baseDN', 'example.test', 'Invalid DN format'],
      ['blockedGroupDN', 'cn=a,,dc=b', 'Invalid DN format'],
      ['userFilter', '(&(uid=*)', 'Invalid LDAP filter format'],
      ['port', 0, 'The minimum value allowed is 1'],
      ['adminPassword', '', 'Value is required'],
      ['caCertificate', 'text', 'Give a certificate in PEM form, without its private key.'],
    ])('refuse a bad %s', async (field, value, message) => {
      expect((await configure({ [field]: value })).body.fields).toEqual({ [field]: message })
    })

    test('close registration, and when deleted sign their users out', async () => {
      const { caller } = await signIn('reader')
      expect((await drydock.anonymous.ok('getServerInfo')).authenticationMethod).toBe('LDAP')
      expect((await drydock.anonymous.call('createUser', { body: newPerson() })).status).toBe(403)
      await admin.ok('deleteLdapConfig')
      expect((await admin.call('getLdapConfig')).status).toBe(400)
      expect([await statusOf(caller), (await signIn('reader')).status]).toEqual([401, 401])
    })

    test('lose only the password with the secret key', async () => {
      await discardLdapPassword(drydock.ctx)
      expect((await admin.ok('getLdapConfig')).hasPassword).toBe(false)
      expect((await signIn('reader')).status).toBe(503)
      await configure({ adminPassword: slapd.settings().adminPassword })
      expect(await roleOf('reader')).toBe('readonly')
    })
  })

  describe('the test', () => {
    const ldaps = () => ({ protocol: 'ldaps', port: slapd.tlsPort })

    test.each([
      ['ldaps', () => ({ ...ldaps(), caCertificate: slapd.certificate })],
      ['StartTLS', () => ({ startTls: true, caCertificate: slapd.certificate })],
    ])('and a sign-in work over %s with a private authority', async (_, settings) => {
      expect(
        (await tryOut({ ...settings(), username: 'reader', password: 'reader password' })).ok,
      ).toBe(true)
      await configure({ ...slapd.settings(), ...settings() })
      expect(await roleOf('reader')).toBe('readonly')
    })

    test.each([
      ['tls', ldaps, /self.signed/],
      ['tls', () => ({ startTls: true }), /self.signed/],
      [
        'tls',
        () => ({ startTls: true, caCertificate: slapd.certificate, host: 'localhost' }),
        /does not match/,
      ],
      ['tls', () => ({ protocol: 'ldaps' }), /TLS could not be set up/],
      ['bind', () => ({ adminPassword: 'guess' }), /refused the administrator/],
      ['search', () => ({ baseDN: `ou=none,${SUFFIX}` }), /base DN does not exist/],
      ['search', () => ({ userFilter: '(sn=none)' }), /No entry/],
      ['groups', () => ({ blockedGroupDN: groupDn('none') }), /cn=none.* does not exist/],
      ['signIn', () => ({ username: 'reader', password: 'guess' }), /refused the password/],
    ])('names the step %s when it fails (%#)', async (failedStep, settings, cause) => {
      expect(await tryOut(settings())).toMatchObject({
        ok: false,
        failedStep,
        detail: expect.stringMatching(cause),
      })
    })

    test('pages past the size limit, and shows the role that each would get', async () => {
      for (let number = 100; number < 305; number++) await slapd.addPerson(`crowd${number}`)
      await join('crowd100', 'admins')
      await join('crowd101', 'blocked')
      await drydock.user({ login: 'crowd102' })
      const { total, users } = await tryOut({ userFilter: '(uid=crowd*)' })
      expect([total, users.length]).toEqual([205, 50])
      expect(users.slice(0, 4).map(({ role, refusal }) => role ?? refusal)).toEqual([
        'admin',
        'blocked',
        'localAccount',
        'noGroup',
      ])
      expect((await tryOut({ userFilter: '(givenName=Zo\\c3\\ab)' })).total).toBe(1)
    })
  })

  test('the first sign-in makes one account, whose details stay with the directory', async () => {
    await addReader('first', { mail: 'first@example.com' })
    expect(await statusesOf([signIn('first'), signIn('FIRST', 'first password')])).toEqual([
      200, 200,
    ])
    const [account, ...others] = await admin.ok('listUsers', { query: { q: 'first' } })
    expect([account, others]).toMatchObject([
      { firstName: 'Directory', userEmail: 'first@example.com', authenticationSource: 'LDAP' },
      [],
    ])
    for (const body of [{ role: 'admin' }, { userPassword: PASSWORD }])
      expect((await admin.call('updateUser', about(account, body))).status).toBe(409)
  })

  test('a user moves from readonly to editor to blocked, and back', async () => {
    await addReader('mover')
    expect(await roleOf('mover')).toBe('readonly')
    await join('mover', 'editors')
    const { body, caller } = await signIn('mover')
    expect(body.role).toBe('editor')
    await join('mover', 'blocked')
    expect([await roleOf('mover'), await statusOf(caller)]).toEqual(['blocked', 401])
    await leave('mover', 'blocked')
    expect(await roleOf('mover')).toBe('editor')

    await admin.ok('updateUser', about(caller, { state: 'BLOCKED' }))
    expect(await roleOf('mover')).toBe('blocked')
  })

  test('someone in no group is refused, unless no role has a group', async () => {
    await slapd.addPerson('loner')
    expect(await roleOf('loner')).toBe('blocked')
    await configure({ adminGroupDN: '', editorGroupDN: '', readonlyGroupDN: '' })
    expect(await roleOf('loner')).toBe('readonly')
  })

  test('every kind of membership counts, nested and in a cycle too', async () => {
    const unique = (cn, uniqueMember) =>
      slapd.add(groupDn(cn), { objectClass: 'groupOfUniqueNames', cn, uniqueMember })
    for (const uid of ['posix', 'unique', 'serial', 'nested', 'overlay']) await slapd.addPerson(uid)
    await slapd.add(groupDn('posix'), {
      objectClass: 'posixGroup',
      cn: 'posix',
      gidNumber: '1',
      memberUid: ['posix', 'SERIAL'],
    })
    await unique('unique', personDn('unique'))
    await unique('serial', `${personDn('serial')}#'0101'B`)
    // Its members cannot be read, so only `memberOf` tells.
    await slapd.addGroup('unlisted', personDn('overlay'))
    await slapd.addGroup('inner', personDn('nested'))
    await unique('outer', ['inner', 'posix', 'unique', 'unlisted'].map(groupDn))
    await slapd.change(groupDn('inner'), 'add', 'member', groupDn('outer'))
    await configure({ editorGroupDN: groupDn('outer'), readonlyGroupDN: groupDn('serial') })

    for (const uid of ['posix', 'unique', 'nested', 'overlay'])
      expect(await roleOf(uid), uid).toBe('editor')
    expect(await roleOf('serial')).toBe('readonly')
  })

  test('a login is text, and an empty password is none', async () => {
    const [uid, dn] = ['o(d)d*, \\one', `cn=odd\\, one,ou=people,${SUFFIX}`]
    await slapd.addPerson(uid, { cn: 'odd, one' }, dn)
    await slapd.change(groupDn('editors'), 'add', 'member', dn)
    expect(await roleOf(uid)).toBe('editor')
    for (const login of ['read*', '*', 'reader)(uid=*', 'rea\u00adder'])
      expect((await signIn(login, 'reader password')).status, login).toBe(401)
    expect((await signIn('reader', '')).status).toBe(400)
    const [unknown, wrong] = [await signIn('nobody'), await signIn('reader', 'guess')]
    expect([unknown.status, unknown.body.detail]).toEqual([401, wrong.body.detail])
  })

  test('an entry never takes over a local account', async () => {
    await drydock.user({ login: 'shared' })
    await addReader('shared')
    expect((await signIn('shared')).status).toBe(401)
    expect((await signIn('shared', PASSWORD)).body.authenticationSource).toBe('LOCAL')
  })

  test('an account follows a renamed entry, and not a new entry with the old login', async () => {
    await addReader('before')
    const { id } = (await signIn('before')).body
    await slapd.asRoot((client) => client.modifyDN(personDn('before'), 'uid=after'))
    await configure({ adminGroupDN: '', editorGroupDN: '', readonlyGroupDN: '' })
    expect((await signIn('after', 'before password')).body).toMatchObject({
      id,
      userLogin: 'after',
    })

    await slapd.asRoot((client) => client.del(personDn('after')))
    await slapd.addPerson('after')
    expect((await signIn('after')).status).toBe(409)
  })

  test('the recheck signs out whoever is blocked, disabled or gone, and updates roles', async () => {
    const callers = {}
    for (const uid of ['stays', 'barred', 'disabled', 'gone']) {
      await addReader(uid)
      if (uid === 'stays')
        await slapd.change(personDn(uid), 'add', 'objectGUID', Buffer.alloc(16, 0xa8))
      callers[uid] = (await signIn(uid)).caller
    }
    await join('stays', 'editors')
    await join('barred', 'blocked')
    await slapd.change(personDn('disabled'), 'add', 'userAccountControl', '514')
    await slapd.asRoot((client) => client.del(personDn('gone')))
    drydock.setTime('2026-03-01T13:00:00Z')
    await recheck()

    expect(await Promise.all(Object.values(callers).map(statusOf))).toEqual([200, 401, 401, 401])
    expect((await callers.stays.ok('getSession')).role).toBe('editor')
    expect((await admin.ok('getUser', about(callers.gone))).state).toBe('BLOCKED')
  })

  describe('a sign-in', () => {
    const set = (uid, attribute, value) => slapd.change(personDn(uid), 'replace', attribute, value)
    const windowsTime = (instant) => `${Date.parse(instant) - Date.UTC(1601, 0)}0000`

    async function guessUntilLocked(uid) {
      for (let guess = 0; guess < 5; guess++) await signIn(uid, 'guess')
    }

    /** The directory counts in seconds, so this is repeated until its time has moved on. */
    async function changePassword(uid) {
      const changedTime = async () => {
        const options = { attributes: ['pwdChangedTime'] }
        const found = await slapd.asRoot((client) => client.search(personDn(uid), options))
        return found.searchEntries[0].pwdChangedTime
      }
      const before = await changedTime()
      await vi.waitFor(async () => {
        await set(uid, 'userPassword', 'another password')
        expect(await changedTime()).not.toEqual(before)
      }, 10_000)
    }

    test('ends at the recheck once the account is locked, expired or has a new password', async () => {
      const changes = {
        guessed: guessUntilLocked,
        locked: (uid) => set(uid, 'pwdAccountLockedTime', '000001010000Z'),
        lockedOut: (uid) => set(uid, 'lockoutTime', windowsTime(START)),
        expired: (uid) => set(uid, 'accountExpires', windowsTime('2026-03-01T12:05:00Z')),
        ended: (uid) => set(uid, 'pwdEndTime', '202603011305+0100'),
        reset: (uid) => set(uid, 'pwdLastSet', '0'),
        changed: changePassword,
      }
      const harmless = {
        never: (uid) => set(uid, 'accountExpires', '9223372036854775807'),
        later: (uid) => set(uid, 'accountExpires', windowsTime('2026-03-01T12:15:00Z')),
        mistyped: (uid) => signIn(uid, 'guess'),
      }
      const callers = {}
      const all = Object.entries({ ...changes, ...harmless })
      for (const [uid] of all) {
        await addReader(uid, {
          pwdLastSet: windowsTime(START),
          accountExpires: '0',
          lockoutTime: '0',
        })
        callers[uid] = (await signIn(uid)).caller
      }
      for (const [uid, change] of all) await change(uid)
      drydock.setTime('2026-03-01T12:10:00Z')
      await recheck()

      for (const [uid] of all)
        expect(await statusOf(callers[uid]), uid).toBe(uid in changes ? 401 : 200)
      for (const uid of Object.keys(changes).filter((each) => each !== 'reset'))
        expect((await signIn(uid)).status, uid).toBe(401)
    })

    test('with a new password ends the earlier ones, and itself outlasts the recheck', async () => {
      await addReader('renewed')
      const earlier = (await signIn('renewed')).caller
      await changePassword('renewed')
      const { caller } = await signIn('renewed', 'another password')
      expect(await statusOf(earlier)).toBe(401)
      await recheck()
      expect(await statusOf(caller)).toBe(200)
    })

    test('works again, and lasts, once a lock has run out', async () => {
      await addReader('patient')
      await set('patient', 'pwdAccountLockedTime', '20200101000000Z')
      const { caller } = await signIn('patient')
      await recheck()
      expect(await statusOf(caller)).toBe(200)
    })
  })

  describe('a group that is renamed', () => {
    const rename = (from, to) =>
      slapd.asRoot((client) => client.modifyDN(groupDn(from), `cn=${to}`))
    const missingGroups = async () => (await admin.ok('getLdapConfig')).missingGroups

    async function newsOf(user, group) {
      await drydock.drainJobs()
      return (await user.ok('listNotifications')).filter(({ message }) =>
        message.includes(groupDn(group)),
      )
    }

    test('lets nobody in if it is the blocked one, and the admins are told once', async () => {
      const editor = await drydock.user({ role: 'editor' })
      await addReader('leaver')
      await slapd.addGroup('leavers', personDn('leaver'))
      await configure({ blockedGroupDN: groupDn('leavers') })
      const { caller } = await signIn('reader')
      await rename('leavers', 'former')

      for (const uid of ['leaver', 'reader'])
        expect(await signIn(uid)).toMatchObject({
          status: 503,
          body: { detail: expect.stringMatching('The admins have been told') },
        })
      drydock.setTime('2026-03-01T12:50:00Z')
      await recheck()
      expect(await statusOf(caller)).toBe(401)
      expect(await missingGroups()).toEqual([groupDn('leavers')])
      expect(await newsOf(admin, 'leavers')).toMatchObject([
        {
          message: `LDAP users cannot sign in: the blocked group ${groupDn('leavers')} is not found`,
          path: '/admin/ldap-config',
        },
      ])
      expect(await newsOf(editor, 'leavers')).toEqual([])

      await configure({ blockedGroupDN: groupDn('former') })
      expect(await missingGroups()).toEqual([])
      expect([await roleOf('leaver'), await roleOf('reader')]).toEqual(['blocked', 'readonly'])
    })

    test("is told of by the recheck, and keeps nobody else out if it is a role's", async () => {
      await slapd.addGroup('writers')
      await configure({ editorGroupDN: groupDn('writers') })
      await signIn('reader')
      await rename('writers', 'authors')
      await recheck()
      expect(await newsOf(admin, 'writers')).toMatchObject([
        { message: expect.stringMatching('its members lose their role') },
      ])
      expect(await roleOf('reader')).toBe('readonly')
      await rename('authors', 'writers')
      await recheck()
      expect(await missingGroups()).toEqual([])
    })
  })

  test('the blocked group counts as a primary group too', async () => {
    await slapd.add(groupDn('parked'), {
      objectClass: ['groupOfNames', 'extensibleObject'],
      cn: 'parked',
      member: personDn('nobody'),
      primaryGroupToken: '1107',
    })
    await addReader('parked', { primaryGroupID: '1107' })
    await addReader('ordinary', { primaryGroupID: '513' })
    await configure({ blockedGroupDN: groupDn('parked') })
    expect([await roleOf('parked'), await roleOf('ordinary')]).toEqual(['blocked', 'readonly'])
  })

  test('an LDAP user has MFA too, and turns it off with their directory password', async () => {
    await addReader('careful')
    const { caller } = await signIn('careful')
    const { base32 } = await caller.ok('startMfa', about(caller))
    await caller.ok('confirmMfa', about(caller, { mfaToken: codeAt(base32, START) }))
    expect((await signIn('careful')).body).toEqual({ requestMfaToken: true })
    const turnOff = (currentPassword) =>
      caller.call('removeMfa', about(caller, { currentPassword }))
    expect([(await turnOff('guess')).status, (await turnOff('careful password')).status]).toEqual([
      400, 200,
    ])
  })

  test('a downgrade keeps existing users in, and refuses new ones', async () => {
    await signIn('reader')
    await addReader('late')
    await drydock.usePlan('community')
    expect([(await signIn('reader')).status, (await signIn('late')).status]).toEqual([200, 461])
    expect((await admin.call('createLdapConfig', { body: slapd.settings() })).status).toBe(461)
  })

  test('when it is down, local accounts sign in, and unconfirmed sign-ins end within the hour', async () => {
    const { caller } = await signIn('reader')
    await slapd.stop()
    onTestFinished(() => slapd.start())

    expect((await tryOut()).failedStep).toBe('connect')
    expect((await signIn('admin', PASSWORD)).status).toBe(200)
    expect(await statusesOf([signIn('reader'), signIn('nobody'), signIn('admin')])).toEqual([
      503, 503, 503,
    ])
    const statuses = []
    for (const time of ['12:40', '12:50']) {
      drydock.setTime(`2026-03-01T${time}:00Z`)
      await recheck()
      statuses.push(await statusOf(caller))
    }
    expect(statuses).toEqual([200, 401])
    expect((await admin.ok('getUser', about(caller))).state).toBe('ACTIVE')
  })
})
