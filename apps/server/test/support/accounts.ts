import { onTestFinished } from 'vitest'
import { PASSWORD } from './drydock.ts'

let people = 0

/** The fields of a registration, with a login that nobody has. */
export const newPerson = (fields = {}) => ({
  firstName: 'Test',
  lastName: 'Person',
  userLogin: `person${++people}`,
  userPassword: PASSWORD,
  ...fields,
})

export const about = (user, body) => ({ params: { userID: user.id }, body })

export const statusOf = async (caller) => (await caller.call('getSession')).status

export const statusesOf = async (calls) =>
  (await Promise.all(calls)).map(({ status }) => status).toSorted((a, b) => a - b)

/** Signs in over HTTP. The reply's `caller` has the cookie, if one was set. */
export async function signInAs(drydock, userLogin, userPassword = PASSWORD, mfaToken) {
  const response = await drydock.anonymous.call('signIn', {
    body: { userLogin, userPassword, mfaToken },
  })
  const cookie = response.headers['set-cookie']?.[0].split(';')[0]
  const caller = cookie && drydock.caller({ cookie }, { id: response.body.id, login: userLogin })
  return Object.assign(response, { caller })
}

/** Changes system settings until the end of the test. */
export async function useSettings(drydock, admin, body) {
  await admin.ok('updateSystemSettings', { body })
  onTestFinished(() => drydock.ctx.db.setting.deleteMany({ where: { key: 'system' } }))
}

/** Everything that the instance has stored about accounts, or logged. */
export async function allKept({ ctx: { db }, logs }) {
  const tables = [db.user, db.session, db.attempt, db.setting, db.auditRecord]
  return JSON.stringify([await Promise.all(tables.map((table) => table.findMany())), logs])
}
