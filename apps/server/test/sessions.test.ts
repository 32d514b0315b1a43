import { expect, test } from 'vitest'
import { pruneSessions } from '../src/modules/sessions/index.ts'
import { PASSWORD, useDrydock } from './support/drydock.ts'

const drydock = useDrydock()

const signIn = (userLogin, userPassword) =>
  drydock.anonymous.call('signIn', { body: { userLogin, userPassword } })
const cookieOf = (response) => response.headers['set-cookie'][0]
const statusOf = async (caller) => (await caller.call('getSession')).status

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
  const kept = JSON.stringify([
    await db.user.findMany(),
    await db.session.findMany(),
    await db.auditRecord.findMany(),
    drydock.logs,
  ])
  expect(kept).toContain('session.started')
  expect(kept).not.toContain(token)
  expect(kept).not.toContain(PASSWORD)
})

test('an unknown login and a wrong password get the same answer', async () => {
  const [unknown, wrong] = [await signIn('nobody', PASSWORD), await signIn('admin', 'guess')]
  expect([unknown.status, wrong.status]).toEqual([401, 401])
  expect(unknown.body.detail).toBe(wrong.body.detail)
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

  expect((await user.call('listProjects')).body.code).toBe('password_change_required')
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
