import { about, newPerson } from '../../support/accounts.ts'
import { PASSWORD } from '../../support/drydock.ts'
import { adminRows } from './administration.ts'

const onNewUser = (body) => async (world) => about(await world.drydock.user(), body?.(world))
const onNewBot = async ({ drydock }) => about(await drydock.bot())

const newGroup = ({ callers }) =>
  callers.admin.ok('createUserGroup', { body: { name: newPerson().userLogin } })
const onNewGroup = (body) => async (world) => ({
  params: { userGroupID: (await newGroup(world)).id },
  body,
})
const userAndGroup = async (world) =>
  about(await world.drydock.user(), { userGroups: [(await newGroup(world)).id] })

async function signInOfNewUser({ drydock }) {
  const user = await drydock.user()
  const [{ id }] = await user.ok('listSignIns', about(user))
  return { userID: user.id, sessionID: id }
}

/** Not even an admin does this for someone else. */
const ONLY_ONESELF = { rule: 'admins', status: 403 }

export const accountRows = {
  ...adminRows,

  signIn: {
    rule: 'everyone',

    input: () => ({ body: { userLogin: 'admin', userPassword: PASSWORD } }),
  },
  getSession: { rule: 'anySession' },
  signOut: { rule: 'everyone', status: 204 },
  listSignIns: { rule: 'admins', input: onNewUser() },
  endAllSignIns: { rule: 'admins', status: 204, input: onNewUser() },
  endSignIn: {
    rule: 'admins',
    status: 204,
    input: async (world) => ({ params: await signInOfNewUser(world) }),
    wrongParent: async (world) => ({
      params: { ...(await signInOfNewUser(world)), userID: world.callers.admin.id },
    }),
  },

  listUsers: { rule: 'signedIn' },
  createUser: {
    rule: 'admins',
    status: 201,
    input: () => ({ body: newPerson({ role: 'admin' }) }),
  },
  getUser: { rule: 'admins', input: onNewUser() },
  updateUser: { rule: 'admins', input: onNewUser(() => ({ userPassword: 'another one' })) },
  deleteUser: { rule: 'admins', status: 204, input: onNewUser() },
  listUserProjects: { rule: 'admins', input: onNewUser() },
  setUserProjects: {
    rule: 'admins',
    input: onNewUser(({ project }) => ({ projects: [{ projectID: project.id }] })),
  },
  removeUserProjects: {
    rule: 'admins',
    input: ({ callers, project }) => about(callers.reader, { projects: [project.id] }),
  },

  startMfa: { ...ONLY_ONESELF, input: onNewUser() },
  confirmMfa: { ...ONLY_ONESELF, input: onNewUser(() => ({ mfaToken: '123456' })) },
  removeMfa: { rule: 'admins', input: onNewUser() },

  listUserGroups: { rule: 'signedIn' },
  createUserGroup: { rule: 'admins', status: 201, input: () => ({ body: { name: 'Testers' } }) },
  updateUserGroup: { rule: 'admins', input: onNewGroup({ description: 'Changed' }) },
  deleteUserGroup: { rule: 'admins', status: 204, input: onNewGroup() },
  addGroupUsers: { rule: 'admins', input: onNewGroup({ users: [] }) },
  removeGroupUsers: { rule: 'admins', input: onNewGroup({ users: [] }) },
  addUserToGroups: { rule: 'admins', input: userAndGroup },
  removeUserFromGroups: { rule: 'admins', input: userAndGroup },

  listBots: { rule: 'admins' },
  createBot: { rule: 'admins', status: 201, input: () => ({ body: { userLogin: 'scanner' } }) },
  refreshBotToken: { rule: 'admins', input: onNewBot },
  deleteBot: { rule: 'admins', status: 204, input: onNewBot },
}
