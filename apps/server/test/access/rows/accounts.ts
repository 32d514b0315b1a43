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
  listUsers: { rule: 'signedIn' },
  listUserGroups: { rule: 'signedIn' },
  getLicense: { rule: 'admins' },
  uploadLicense: {
    rule: 'admins',
    status: 201,
    input: ({ drydock }) => ({ file: { content: JSON.stringify(drydock.licenseFile()) } }),
  },
  // Before the row that issues one, so that the rows after these have a licence.
  deleteLicense: { rule: 'admins', status: 204 },
  issueOwnLicense: { rule: 'admins', status: 201 },
  getLicenseInformation: { rule: 'signedIn' },
  getLicenseExpiry: { rule: 'signedIn' },
  updateUser: {
    rule: 'admins',
    input: async ({ drydock }) => ({
      params: { userID: (await drydock.user()).id },
      body: { userPassword: 'another one' },
    }),
  },
}
