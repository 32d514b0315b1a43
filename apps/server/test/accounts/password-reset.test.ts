import { expect, test } from 'vitest'
import { allKept, signInAs, statusesOf, statusOf } from '../support/accounts.ts'
import { useDrydock } from '../support/drydock.ts'
import { useSmtp } from '../support/smtp.ts'

const drydock = useDrydock({ PUBLIC_URL: 'https://drydock.example.com' })

const NEW_PASSWORD = 'a new password'
const email = 'person@example.com'

const ask = (userLogin) => drydock.anonymous.call('requestPasswordReset', { body: { userLogin } })
const confirm = (token) =>
  drydock.anonymous.call('confirmPasswordReset', { body: { token, userPassword: NEW_PASSWORD } })

async function mailedToken({ mails }, user) {
  await ask(user.login).set('host', 'elsewhere.example.com')
  await drydock.drainJobs()
  return /https:\/\/drydock\.example\.com\/reset-password#(\S+)/.exec(mails.at(-1).text)[1]
}

test('a link sets a password once, ends the sign-ins, and is stored nowhere', async () => {
  const user = await drydock.user({ email })
  const token = await mailedToken(await useSmtp(drydock), user)
  expect(
    JSON.stringify(await drydock.ctx.db.passwordReset.findMany()) + (await allKept(drydock)),
  ).not.toContain(token)
  expect(await statusesOf([confirm(token), confirm(token)])).toEqual([204, 400])
  expect(await statusOf(user)).toBe(401)
  expect((await signInAs(drydock, user.login, NEW_PASSWORD)).body.id).toBe(user.id)
})

test('a link dies with a newer one, with a change of address, and after 30 minutes', async () => {
  const smtp = await useSmtp(drydock)
  const user = await drydock.user({ email })
  const first = await mailedToken(smtp, user)
  const second = await mailedToken(smtp, user)
  expect((await confirm(first)).status).toBe(400)
  await smtp.admin.ok('updateUser', {
    params: { userID: user.id },
    body: { userEmail: 'new@example.com' },
  })
  expect((await confirm(second)).status).toBe(400)
  const third = await mailedToken(smtp, user)
  drydock.setTime('2026-03-01T12:30:00Z')
  expect((await confirm(third)).status).toBe(400)
})

test('MFA is still asked for after a reset', async () => {
  const user = await drydock.user({ email })
  const mfaSecret = drydock.ctx.secrets.seal('JBSWY3DPEHPK3PXPJBSWY3DPEHPK3PXP')
  await drydock.ctx.db.user.update({ where: { id: user.id }, data: { mfaSecret } })
  const done = await confirm(await mailedToken(await useSmtp(drydock), user))
  const { body, caller } = await signInAs(drydock, user.login, NEW_PASSWORD)
  expect([done.status, done.headers['set-cookie'], body.requestMfaToken, caller]).toEqual([
    204,
    undefined,
    true,
    undefined,
  ])
})

test('unknown, blocked and directory accounts get the same replies and throttle, but no mail', async () => {
  const { mails } = await useSmtp(drydock)
  const logins = ['nobody']
  for (const fields of [{}, { state: 'BLOCKED' }, { directoryId: 'dn:someone' }])
    logins.push((await drydock.user({ email, ...fields })).login)
  drydock.setTime('2026-03-01T14:00:00Z')
  for (const login of logins)
    expect(await statusesOf([1, 2, 3, 4].map(() => ask(login)))).toEqual([204, 204, 204, 429])
  await drydock.drainJobs()
  expect(mails.map(({ text }) => text.includes(`of ${logins[1]}.`))).toEqual([true, true, true])
})
