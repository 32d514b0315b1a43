import { describe, expect, test } from 'vitest'
import { discardLdapPassword } from '../../src/modules/accounts/ldap/index.ts'
import { allKept, newPerson, statusOf } from '../support/accounts.ts'
import { useLdap } from '../support/ldap.ts'
import { canRunSlapd, groupDn, SUFFIX } from '../support/slapd.ts'

describe.runIf(canRunSlapd())('with a directory', () => {
  const { drydock, slapd, signIn, roleOf, configure, tryOut, join, addReader, admin } = useLdap()

  describe('the settings', () => {
    test('keep the password to themselves, and ask for it again for another host', async () => {
      const { adminPassword } = slapd.settings()
      expect((await configure({ userFilter: 'sn=*' })).body.hasPassword).toBe(true)
      expect((await admin().ok('testLdapConfig')).ok).toBe(true)
      expect((await admin().call('getLdapConfig')).text + (await allKept(drydock))).not.toContain(
        adminPassword,
      )
      for (const name of ['updateLdapConfig', 'testLdapConfig']) {
        for (const body of [{ host: 'localhost' }, { port: slapd.tlsPort }])
          expect((await admin().call(name, { body })).body.fields).toHaveProperty('adminPassword')
      }
    })

    test('ask for the password again for another authority or kind of TLS', async () => {
      const asksAgain = async (body) => {
        for (const name of ['updateLdapConfig', 'testLdapConfig'])
          expect((await admin().call(name, { body })).body.fields).toHaveProperty('adminPassword')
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
      await admin().ok('deleteLdapConfig')
      expect((await admin().call('getLdapConfig')).status).toBe(400)
      expect([await statusOf(caller), (await signIn('reader')).status]).toEqual([401, 401])
    })

    test('lose only the password with the secret key', async () => {
      await discardLdapPassword(drydock.ctx)
      expect((await admin().ok('getLdapConfig')).hasPassword).toBe(false)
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
      ['tls', () => ({ protocol: 'ldaps' }), /protocol fits the port/],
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

    test('says so when the base DN is a referral to another server', async () => {
      const baseDN = `ou=abroad,${SUFFIX}`
      await slapd.add(baseDN, {
        objectClass: ['referral', 'extensibleObject'],
        ou: 'abroad',
        ref: `ldap://127.0.0.1:${slapd.port}/ou=people,${SUFFIX}`,
      })
      expect((await tryOut({ baseDN })).detail).toMatch(/refers to another server/)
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

  test('a downgrade keeps existing users in, and refuses new ones', async () => {
    await signIn('reader')
    await addReader('late')
    await drydock.usePlan('community')
    expect([(await signIn('reader')).status, (await signIn('late')).status]).toEqual([200, 461])
    expect((await admin().call('createLdapConfig', { body: slapd.settings() })).status).toBe(461)
  })
})
