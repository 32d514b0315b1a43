import { beforeAll, describe, expect, test } from 'vitest'
import {
  about,
  allKept,
  newPerson,
  signInAs,
  statusesOf,
  statusOf,
  useSettings,
} from '../support/accounts.ts'
import { PASSWORD, START, useDrydock } from '../support/drydock.ts'
import { newProject } from '../support/projects.ts'

const drydock = useDrydock()
let admin

beforeAll(async () => {
  admin = (await signInAs(drydock, 'admin')).caller
})

const register = (fields) => drydock.anonymous.call('createUser', { body: newPerson(fields) })
const loginsOf = (users) => users.map(({ userLogin }) => userLogin)

describe('registration', () => {
  test('waits for approval', async () => {
    const { body: user } = await register({ userEmail: null })
    expect(user).toMatchObject({ state: 'PENDING', role: 'editor' })
    expect((await signInAs(drydock, user.userLogin)).body.code).toBe('pending')
    expect((await signInAs(drydock, user.userLogin, 'guess')).body.code).toBe('unauthenticated')
    await admin.ok('updateUser', about(user, { state: 'ACTIVE' }))
    expect((await signInAs(drydock, user.userLogin)).body.passwordChangeRequired).toBe(false)
  })

  test('follows the system settings', async () => {
    await useSettings(drydock, admin, { confirmation: false })
    expect((await register()).body.state).toBe('ACTIVE')
    await admin.ok('updateSystemSettings', { body: { registration: false } })
    expect((await register()).status).toBe(403)
    expect((await drydock.anonymous.ok('getServerInfo')).capabilities.users).toEqual({
      registration: 'OFF',
      confirmation: 'OFF',
    })
  })

  test('gives a login once, in any letter case, until it is declined', async () => {
    const calls = ['Twin', 'twin', 'TWIN'].map((userLogin) => register({ userLogin }))
    expect(await statusesOf(calls)).toEqual([201, 409, 409])
    const [twin] = await admin.ok('listUsers', { query: { q: 'twin' } })
    await admin.ok('deleteUser', about(twin))
    expect((await register({ userLogin: 'twin' })).status).toBe(201)
  })

  test.each([
    ['firstName', ' ', 'Please fill in first name field'],
    ['lastName', 'a'.repeat(65), 'Last name must be at most 64 symbols long'],
    ['userEmail', 'nobody@', 'Email must be valid'],
    ['userLogin', 'ad\u200bmin', 'A login cannot hold invisible characters'],
    ['userPassword', 'short', 'Password must be at least 6 characters long'],
  ])('checks %s', async (field, value, message) => {
    expect((await register({ [field]: value })).body.fields).toEqual({ [field]: message })
  })
})

test.each([
  [{ role: 'admin' }, 401, 403],
  [{ isAdmin: true }, 400, 403],
  [{ state: 'ACTIVE' }, 400, 403],
  [{ passwordChangeRequired: false }, 401, 403],
  [{ permissions: ['ALL'] }, 400, 400],
])('nobody gives themselves %o', async (fields, registering, changing) => {
  const user = await drydock.user({ role: 'readonly' })
  expect((await register(fields)).status).toBe(registering)
  expect((await user.call('updateUser', about(user, fields))).status).toBe(changing)
  expect((await user.ok('getSession')).role).toBe('readonly')
})

test("an admin's new user is active, and must change the password", async () => {
  expect(await admin.ok('createUser', { body: newPerson({ role: 'READONLY' }) })).toMatchObject({
    state: 'ACTIVE',
    role: 'readonly',
    passwordChangeRequired: true,
  })
})

test('a user changes their names freely, and their e-mail with their password', async () => {
  const user = await drydock.user()
  const change = (body) => user.call('updateUser', about(user, body))
  expect((await change({ lastName: 'Ünal', language: 'pt-BR', userEmail: '' })).body).toMatchObject(
    {
      lastName: 'Ünal',
      language: 'pt-BR',
    },
  )
  const userEmail = "o'neil+drydock@example.com"
  expect((await change({ userEmail })).body.fields).toHaveProperty('currentPassword')
  expect((await change({ userEmail, currentPassword: PASSWORD })).body.userEmail).toBe(userEmail)
})

test('a block ends the sign-ins for good, and a new role counts at once', async () => {
  const user = await drydock.user()
  await admin.ok('updateUser', about(user, { isAdmin: true }))
  expect((await user.call('listBots')).status).toBe(200)
  await admin.ok('updateUser', about(user, { state: 'BLOCKED', role: 'editor' }))
  expect((await signInAs(drydock, user.login)).body.code).toBe('blocked')
  expect((await admin.call('updateUser', about(user, { state: 'PENDING' }))).status).toBe(409)
  await admin.ok('updateUser', about(user, { state: 'ACTIVE' }))
  expect(await statusOf(user)).toBe(401)
  expect((await signInAs(drydock, user.login)).status).toBe(200)
})

test('the last local admin stays, whatever bots and directory admins there are', async () => {
  const bot = await drydock.bot('admin')
  await drydock.user({ role: 'admin', directoryId: 'entryUUID:1' })
  for (const [name, body] of [
    ['deleteUser'],
    ['updateUser', { state: 'BLOCKED' }],
    ['updateUser', { role: 'editor' }],
  ])
    expect((await bot.call(name, about(admin, body))).status).toBe(409)

  const second = await drydock.user({ role: 'admin' })
  const demote = (user) => bot.call('updateUser', about(user, { role: 'editor' }))
  expect(await statusesOf([demote(admin), demote(second)])).toEqual([200, 409])
  await bot.ok('updateUser', about(admin, { role: 'admin' }))
})

test('an owner is deleted only after handing over, and history keeps their name', async () => {
  const [owner, heir] = [await drydock.user({ firstName: 'Former' }), await drydock.user()]
  const project = await newProject(owner)
  const issue = await project.write()
  expect((await admin.call('deleteUser', about(owner))).body.detail).toContain('owns Shop')

  const projects = [{ projectID: project.id, level: 'owner' }]
  expect(await admin.ok('setUserProjects', about(heir, { projects }))).toEqual([
    { id: project.id, name: 'Shop', level: 'OWNER' },
  ])
  await admin.ok('deleteUser', about(owner))
  expect([await statusOf(owner), (await admin.call('getUser', about(owner))).status]).toEqual([
    401, 404,
  ])
  expect(loginsOf((await heir.ok('getProject', project)).teamUsers)).toEqual([heir.login])
  const history = await heir.call('listIssueHistory', { params: { issueID: issue.id } })
  expect(history.text).toContain('Former')
})

test("a change of a user's projects is all or nothing", async () => {
  const [user, other] = [await drydock.user(), await drydock.user()]
  const [joined, owned] = [await newProject(other, [[user, 'READONLY']]), await newProject(user)]
  const leave = (...projects) =>
    admin.call('removeUserProjects', about(user, { projects: projects.map(({ id }) => id) }))
  expect((await leave(joined, owned)).status).toBe(409)
  expect((await admin.ok('getUser', about(user))).projectCount).toBe(2)
  expect((await leave(joined)).body.map(({ id }) => id)).toEqual([owned.id])
})

describe('the list of users', () => {
  test('gives a team picker only the names of active users', async () => {
    await drydock.user({ login: 'pick_active', email: 'private@example.com' })
    await drydock.user({ login: 'pick_blocked', state: 'BLOCKED' })
    await drydock.user({ login: 'picked' })
    const editor = await drydock.user()
    const search = (caller, q) => caller.ok('listUsers', { query: { q } })

    expect(await search(editor, 'PICK_')).toEqual([
      {
        id: expect.any(String),
        userLogin: 'pick_active',
        firstName: '',
        lastName: '',
        isBot: false,
      },
    ])
    expect(await search(editor, 'private@')).toEqual([])
    expect(loginsOf(await search(admin, 'private@'))).toEqual(['pick_active'])
    expect(loginsOf(await search(admin, 'pick_'))).toEqual(['pick_active', 'pick_blocked'])
  })

  test('shows someone who builds no team only their colleagues, in groups too', async () => {
    const reader = await drydock.user({ login: 'a-reader', role: 'readonly' })
    const [owner, stranger] = [await drydock.user(), await drydock.user()]
    await newProject(owner, [[reader, 'READONLY']])
    const group = (name, ...users) =>
      admin.ok('createUserGroup', { body: { name, users: users.map(({ id }) => id) } })
    await group('With the reader', reader, stranger)
    await group('Without the reader', owner)

    expect(loginsOf(await reader.ok('listUsers'))).toEqual([reader.login, owner.login])
    expect(
      (await reader.ok('listUserGroups')).map(({ name, users }) => [name, loginsOf(users)]),
    ).toEqual([['With the reader', [reader.login]]])
  })
})

test('a group gains and loses members from either side', async () => {
  const [one, two] = [await drydock.user({ login: 'one' }), await drydock.user({ login: 'two' })]
  const { id } = await admin.ok('createUserGroup', { body: { name: 'Red team' } })
  const onGroup = (name, body) => admin.call(name, { params: { userGroupID: id }, body })
  const members = async () => loginsOf(await admin.ok('listUsers', { query: { groupId: id } }))

  expect((await admin.call('createUserGroup', { body: { name: 'RED TEAM' } })).status).toBe(409)
  expect((await onGroup('addGroupUsers', { users: [one.id, id] })).status).toBe(400)
  await onGroup('addGroupUsers', { users: [one.id, one.id] })
  expect((await admin.ok('addUserToGroups', about(two, { userGroups: [id] }))).userGroups).toEqual([
    { id, name: 'Red team' },
  ])
  expect(await members()).toEqual(['one', 'two'])
  await onGroup('removeGroupUsers', { users: [two.id] })
  expect(await members()).toEqual(['one'])
  await admin.ok('removeUserFromGroups', about(one, { userGroups: [id] }))
  expect(await members()).toEqual([])
  const changed = await onGroup('updateUserGroup', { name: 'Blue team', users: [two.id] })
  expect([changed.body.name, await members()]).toEqual(['Blue team', ['two']])
  await onGroup('deleteUserGroup')
  expect((await admin.ok('getUser', about(two))).userGroups).toEqual([])
})

test("a bot's token is shown once, and dies when it is refreshed or the bot deleted", async () => {
  const project = await newProject(await drydock.user())
  const bot = await admin.ok('createBot', {
    body: { userLogin: 'pipeline', projects: [{ projectID: project.id }] },
  })
  const withToken = ({ token }) => drydock.caller({ authorization: `Bearer ${token}` })
  expect(bot).toMatchObject({ role: 'readonly', lastUsed: null, projectCount: 1 })
  expect(await withToken(bot).ok('listProjects')).toHaveLength(1)
  const listed = (await admin.ok('listBots')).find(({ id }) => id === bot.id)
  expect([listed.lastUsed, listed.token]).toEqual([START, undefined])
  expect(await allKept(drydock)).not.toContain(bot.token)
  expect((await admin.call('updateUser', about(bot, { role: 'admin' }))).status).toBe(409)
  expect((await signInAs(drydock, 'pipeline', bot.token)).status).toBe(401)
  expect((await admin.call('refreshBotToken', about(admin))).status).toBe(404)

  const refreshed = await admin.ok('refreshBotToken', about(bot))
  expect([await statusOf(withToken(bot)), await statusOf(withToken(refreshed))]).toEqual([401, 200])
  await admin.ok('deleteBot', about(bot))
  expect(await statusOf(withToken(refreshed))).toBe(401)
})
