import { beforeAll, expect, test } from 'vitest'
import { discardMfaSecrets } from '../../src/modules/accounts/mfa/index.ts'
import { resetAdmin } from '../../src/modules/accounts/users/index.ts'
import { about, allKept, signInAs, statusesOf, statusOf, useSettings } from '../support/accounts.ts'
import { PASSWORD, START, useDrydock } from '../support/drydock.ts'
import { codeAt } from '../support/totp.ts'

const drydock = useDrydock({ TRUST_PROXY: 'true' })
let admin

beforeAll(async () => {
  admin = await drydock.user({ role: 'admin' })
})

const step = (count) => Date.parse(START) + count * 30_000
const signIn = (user, code) => signInAs(drydock, user.login, PASSWORD, code)
const wrongCode = (secret) =>
  ['000000', '111111'].find(
    (code) => ![-1, 0, 1].some((count) => codeAt(secret, step(count)) === code),
  )

/** Their last code was that of the step before START. */
async function enrolledUser(fields) {
  const user = await drydock.user(fields)
  const { base32: secret } = await user.ok('startMfa', about(user))
  await user.ok('confirmMfa', about(user, { mfaToken: codeAt(secret, step(-1)) }))
  return { ...user, secret }
}

test('a secret counts once it is confirmed, and is stored only sealed', async () => {
  const user = await drydock.user()
  const { base32, otpauthUrl } = await user.ok('startMfa', about(user))
  expect(otpauthUrl).toBe(`otpauth://totp/Drydock:${user.login}?secret=${base32}&issuer=Drydock`)
  expect((await signIn(user)).body.mfaConfirmed).toBe(false)

  const confirm = (mfaToken) => user.call('confirmMfa', about(user, { mfaToken }))
  for (const code of ['12345', wrongCode(base32)])
    expect((await confirm(code)).body.fields).toEqual({
      mfaToken: 'Please provide valid security code',
    })
  expect((await confirm(codeAt(base32, START))).body.mfaConfirmed).toBe(true)
  expect(await allKept(drydock)).not.toContain(base32)

  const challenge = await signIn(user)
  expect([challenge.body, challenge.caller]).toEqual([{ requestMfaToken: true }, undefined])
  expect((await signIn(user, codeAt(base32, START))).body.code).toBe('invalid_code')
  expect(await statusOf((await signIn(user, codeAt(base32, step(1)))).caller)).toBe(200)
})

test('a code needs the password, is good for one step either way, and never goes back', async () => {
  const user = await enrolledUser()
  const statusAt = async (count) => (await signIn(user, codeAt(user.secret, step(count)))).status
  drydock.setTime(step(10))
  const code = codeAt(user.secret, step(10))
  expect((await signInAs(drydock, user.login, 'guess', code)).status).toBe(401)
  const statuses = []
  for (const count of [8, 12, 9, 11, 10]) statuses.push(await statusAt(count))
  expect(statuses).toEqual([401, 401, 200, 200, 401])
})

test('a code works once, even from several requests at the same moment', async () => {
  const user = await enrolledUser()
  const body = {
    userLogin: user.login,
    userPassword: PASSWORD,
    mfaToken: codeAt(user.secret, START),
  }
  const calls = [1, 2, 3, 4].map((host) =>
    drydock.anonymous.call('signIn', { body }).set('x-forwarded-for', `192.0.2.${host}`),
  )
  expect(await statusesOf(calls)).toEqual([200, 401, 401, 401])
})

test('guesses at the code are throttled, and the right password does not start the count again', async () => {
  const user = await enrolledUser()
  await Promise.all(Array.from({ length: 9 }, () => signIn(user, wrongCode(user.secret))))
  expect((await signIn(user)).body.requestMfaToken).toBe(true)
  expect((await signIn(user, wrongCode(user.secret))).status).toBe(401)
  expect((await signIn(user, codeAt(user.secret, START))).status).toBe(429)
})

test('replacing or turning off MFA takes the password, and the old secret holds until then', async () => {
  const user = await enrolledUser()
  for (const name of ['startMfa', 'removeMfa']) {
    for (const body of [undefined, { currentPassword: 'guess' }])
      expect((await user.call(name, about(user, body))).body.fields).toHaveProperty(
        'currentPassword',
      )
  }
  const consent = about(user, { currentPassword: PASSWORD })
  await user.ok('startMfa', consent)
  expect((await signIn(user, codeAt(user.secret, START))).status).toBe(200)
  expect((await user.ok('removeMfa', consent)).mfaConfirmed).toBe(false)
  expect((await signIn(user)).body.id).toBe(user.id)
})

test('when it is required, a user enrols at sign-in, and again after a reset', async () => {
  await useSettings(drydock, admin, { mfaRequired: true })
  const user = await drydock.user()
  const [first, second] = [await signIn(user), await signIn(user)]
  expect([first.caller, second.caller]).toEqual([undefined, undefined])
  expect((await signIn(user, codeAt(first.body.base32, START))).status).toBe(401)
  expect((await signIn(user, codeAt(second.body.base32, START))).body.mfaConfirmed).toBe(true)
  expect((await user.call('removeMfa', about(user, { currentPassword: PASSWORD }))).status).toBe(
    409,
  )

  await admin.ok('removeMfa', about(user))
  const afterReset = await signIn(user, '123456')
  expect([afterReset.body.otpauthUrl, afterReset.caller]).toEqual([expect.any(String), undefined])
})

test('a downgrade suspends the requirement, and keeps what is enrolled', async () => {
  const [enrolled, other] = [await enrolledUser(), await drydock.user()]
  await useSettings(drydock, admin, { mfaRequired: true })
  await drydock.usePlan('community')
  expect((await signIn(enrolled)).body).toEqual({ requestMfaToken: true })
  expect((await signIn(other)).body.id).toBe(other.id)
  expect((await other.call('startMfa', about(other))).status).toBe(461)
})

test('the operator lets a locked-out admin back in, and nobody else', async () => {
  const lockedOut = await enrolledUser({ role: 'admin' })
  const password = await resetAdmin(drydock.ctx, lockedOut.login.toUpperCase())
  expect(await statusOf(lockedOut)).toBe(401)
  expect((await signInAs(drydock, lockedOut.login, password)).body).toMatchObject({
    passwordChangeRequired: true,
    mfaConfirmed: false,
  })
  const { login } = await drydock.user()
  await expect(resetAdmin(drydock.ctx, login)).rejects.toThrow('No active local admin')
})

test('MFA goes with a lost secret key, so that nobody is locked out', async () => {
  const user = await enrolledUser()
  expect(await discardMfaSecrets(drydock.ctx)).toContain('MFA')
  expect((await signIn(user)).body.id).toBe(user.id)
})
