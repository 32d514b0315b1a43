import { PASSWORD } from '../../support/drydock.ts'

export const accountRows = {
  ping: { rule: 'everyone' },
  getHealth: { rule: 'everyone' },
  getServerInfo: { rule: 'everyone' },
  signIn: {
    rule: 'everyone',
    input: () => ({ body: { userLogin: 'admin', userPassword: PASSWORD } }),
  },
  getSession: { rule: 'anySession' },
  signOut: { rule: 'everyone', status: 204 },
  updateUser: {
    rule: 'admins',
    input: async ({ drydock }) => ({
      params: { userID: (await drydock.user()).id },
      body: { userPassword: 'another one' },
    }),
  },
}
