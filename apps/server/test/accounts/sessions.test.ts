import argon2 from 'argon2'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { pruneSessions } from '../../src/modules/accounts/sessions/index.ts'
import { throttled } from '../../src/modules/accounts/users/index.ts'
import { about, allKept, statusesOf, statusOf } from '../support/accounts.ts'
import { PASSWORD, useDrydock } from '../support/drydock.ts'

const drydock = useDrydock({ TRUST_PROXY: 'true' })

const signIn = (userLogin, userPassword) =>
  drydock.anonymous.call('signIn', { body: { userLogin, userPassword } })
const cookieOf = (response) => response.headers['set-cookie'][0]

function watchHashing() {
  const spy = vi.spyOn(argon2, 'verify')
  onTestFinished(() => spy.mockRestore())
  return spy
}

test('signing in, in any letter case, sets a cookie that scripts and other sites cannot use', async () => {
  const response = await signIn('ADMIN', PASSWORD)
  expect(response.body).toMatchObject({
    userLogin: 'admin',
    role: 'admin',
    isAdmin: true,
    passwordChangeRequired: false,
  })
  expect(cookieOf(response)).toMatch(/HttpOnly; SameSite=Lax/)
  expect(await statusOf(drydock.caller({ cookie: cookieOf(response).split(';')[0] }))).toBe(200)
})

test('the password is stored as argon2id, and neither it nor the token is kept or logged', async () => {
  const token = /=([^;]+)/.exec(cookieOf(await signIn('admin', PASSWORD)))[1]
  const { db } = drydock.ctx
  expect((await db.user.findUnique({ where: { loginKey: 'admin' } })).passwordHash).toMatch(
    /^\$argon2id\$/,
  )
  await signIn(PASSWORD, 'typed in the wrong field')
  const kept = await allKept(drydock)
  expect(kept).toContain('session.started')
  expect(kept).not.toContain(token)
  expect(kept).not.toContain(PASSWORD)
})

test('an unknown login and a wrong password get the same answer, after the same work', async () => {
  const hashing = watchHashing()
  const [unknown, wrong] = [await signIn('nobody', PASSWORD), await signIn('admin', 'guess')]
  expect([unknown.status, wrong.status]).toEqual([401, 401])
  expect(unknown.body.detail).toBe(wrong.body.detail)
  const costs = hashing.mock.calls.map(([hash]) => hash.split('$').slice(1, 4).join())
  expect(costs).toEqual(Array(2).fill('argon2id,v=19,m=47104,t=1,p=1'))
})

test('signing out ends the sign-in on the server', async () => {
  const user = await drydock.user()
  await user.ok('signOut')
  expect(await statusOf(user)).toBe(401)
})

test('an owed password change blocks all else, and ends the other sign-ins', async () => {
  const user = await drydock.user({ passwordChangeRequired: true })
  const elsewhere = await drydock.signIn(user)
  const change = (body) => user.call('updateUser', { params: { userID: user.id }, body })

  for (const [name, body] of [
    ['listProjects'],
    ['startMfa'],
    ['listUserProjects'],
    ['updateUser', { firstName: 'New' }],
  ])
    expect((await user.call(name, about(user, body))).body.code).toBe('password_change_required')
  expect(
    (await change({ userPassword: 'brand new', currentPassword: 'guess' })).body.fields,
  ).toHaveProperty('currentPassword')
  expect(
    (await change({ userPassword: PASSWORD, currentPassword: PASSWORD })).body.fields,
  ).toHaveProperty('userPassword')
  expect(
    (await change({ userPassword: 'brand new', currentPassword: PASSWORD })).body
      .passwordChangeRequired,
  ).toBe(false)

  expect(await user.ok('listProjects')).toEqual([])
  expect(await statusOf(elsewhere)).toBe(401)
  expect((await signIn(user.login, PASSWORD)).status).toBe(401)
  expect((await signIn(user.login, 'brand new')).status).toBe(200)
})

test('a sign-in ends after 12 idle hours, and is then pruned', async () => {
  const [active, idle] = [await drydock.user(), await drydock.user()]
  drydock.setTime('2026-03-01T23:00:00Z')
  expect(await statusOf(active)).toBe(200)
  drydock.setTime('2026-03-02T01:00:00Z')
  expect([await statusOf(active), await statusOf(idle)]).toEqual([200, 401])

  await pruneSessions.run(drydock.ctx)
  expect(await drydock.ctx.db.session.findMany({ select: { userId: true } })).toEqual([
    { userId: active.id },
  ])
})

test.each([
  ['a request that a tab makes by itself', { 'drydock-unattended': 'true' }],
  ['an event stream that connects again', { accept: 'text/event-stream' }],
  ['a picture', { accept: 'image/avif,image/*' }],
])('%s does not put off the idle limit', async (_, headers) => {
  drydock.setTime('2026-03-01T12:00:00Z')
  const user = await drydock.user()
  drydock.setTime('2026-03-01T23:00:00Z')
  expect(await statusOf(drydock.caller({ ...user.headers, ...headers }))).toBe(200)
  drydock.setTime('2026-03-02T01:00:00Z')
  expect(await statusOf(user)).toBe(401)
})

test('a sign-in ends after 14 days however much it is used', async () => {
  const user = await drydock.user()
  const statuses = []
  for (let hours = 10; hours <= 340; hours += 10) {
    drydock.setTime(Date.UTC(2026, 2, 1, 12 + hours))
    statuses.push(await statusOf(user))
  }
  expect(statuses).toEqual([...Array(33).fill(200), 401])
})

test('a bot is known by either header', async () => {
  const { token } = await drydock.bot()
  expect(await statusOf(drydock.caller({ authorization: `Bearer ${token}` }))).toBe(200)
  expect(await statusOf(drydock.caller({ authentication: token }))).toBe(200)
  expect(await statusOf(drydock.caller({ authorization: 'Bearer wrong' }))).toBe(401)
})

test('a user sees their sign-ins, and ends one or all', async () => {
  const here = await drydock.user()
  const [second, third] = [await drydock.signIn(here), await drydock.signIn(here)]
  const signIns = await second.ok('listSignIns', about(here))
  expect(signIns.map(({ isCurrent }) => isCurrent)).toEqual([false, true, false])

  await here.ok('endSignIn', { params: { userID: here.id, sessionID: signIns[1].id } })
  expect([await statusOf(second), await statusOf(third)]).toEqual([401, 200])
  await here.ok('endAllSignIns', about(here))
  expect([await statusOf(here), await statusOf(third)]).toEqual([401, 401])
})

describe('a change that commits while a password is being checked', () => {
  function afterNextCheck(change) {
    const { verify } = argon2
    watchHashing().mockImplementationOnce(async (...input) => {
      const matches = await verify(...input)
      await change()
      return matches
    })
  }

  test.each([
    ['a block', 'updateUser', { state: 'BLOCKED' }],
    ['a new password', 'updateUser', { userPassword: 'brand new' }],
    ['a deletion', 'deleteUser', undefined],
  ])('%s leaves no sign-in', async (_, name, body) => {
    const [admin, user] = [await drydock.user({ role: 'admin' }), await drydock.user()]
    afterNextCheck(() => admin.ok(name, about(user, body)))
    expect((await signIn(user.login, PASSWORD)).status).toBe(401)
    expect(await drydock.ctx.db.session.count({ where: { userId: user.id } })).toBe(0)
  })

  test("an admin's reset is not overwritten by whoever knew the old password", async () => {
    const [admin, user] = [await drydock.user({ role: 'admin' }), await drydock.user()]
    afterNextCheck(() => admin.ok('updateUser', about(user, { userPassword: 'from the admin' })))
    const body = { currentPassword: PASSWORD, userPassword: 'from the thief' }
    expect((await user.call('updateUser', about(user, body))).status).toBe(400)
    expect((await signIn(user.login, 'from the admin')).status).toBe(200)
  })
})

describe('throttling', () => {
  const from = (address, login, password) => signIn(login, password).set('x-forwarded-for', address)
  const times = (count, call) => Array.from({ length: count }, (_, index) => call(index))
  const guessWrong = (address, login) =>
    throttled({ ...drydock.ctx, address }, login, () => Promise.reject(new Error('Wrong'))).catch(
      (error) => error,
    )

  test.each([
    ['a user', async () => (await drydock.user()).login],
    ['an unknown login', () => 'stranger'],
  ])('of parallel guesses at %s, ten are checked', async (_, newLogin) => {
    const login = await newLogin()
    const guesses = times(14, (index) => signIn(index % 2 ? login : login.toUpperCase(), 'guess'))
    expect(await statusesOf(guesses)).toEqual([...Array(10).fill(401), ...Array(4).fill(429)])
  })

  test('it holds for that address, even for the right password, for 15 minutes', async () => {
    const { login } = await drydock.user()
    await Promise.all(times(10, () => guessWrong('192.0.2.1', login)))
    drydock.setTime('2026-03-01T12:14:00Z')
    const refused = await from('192.0.2.1', login, PASSWORD)
    expect([refused.status, refused.headers['retry-after']]).toEqual([429, '60'])
    expect((await from('192.0.2.2', login, PASSWORD)).status).toBe(200)
    drydock.setTime('2026-03-01T12:15:00Z')
    expect((await from('192.0.2.1', login, PASSWORD)).status).toBe(200)
  })

  test("parallel guesses from many addresses stop at 50, until an admin's reset", async () => {
    const [admin, user] = [await drydock.user({ role: 'admin' }), await drydock.user()]
    const errors = await Promise.all(
      times(60, (index) => guessWrong(`192.0.2.${index}`, user.login)),
    )
    expect(errors.filter(({ message }) => message === 'Wrong')).toHaveLength(50)
    expect((await signIn(user.login, PASSWORD)).status).toBe(429)
    await admin.ok('updateUser', about(user, { userPassword: 'brand new' }))
    expect((await signIn(user.login, 'brand new')).status).toBe(200)
  })

  test('right passwords do not count, and guesses at the current password do', async () => {
    const user = await drydock.user()
    await Promise.all(times(9, () => guessWrong('127.0.0.1', user.login)))
    expect(await statusesOf(times(3, () => signIn(user.login, PASSWORD)))).toEqual([200, 200, 200])
    const guess = () =>
      user.call('updateUser', about(user, { currentPassword: 'guess', userPassword: 'brand new' }))
    expect([(await guess()).status, (await guess()).status]).toEqual([400, 429])
  })
})
