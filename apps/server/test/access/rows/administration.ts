// The rows about the instance itself. Those of LDAP and OIDC run in this order, and leave them turned off.

const LDAP = {
  protocol: 'ldap',
  host: '127.0.0.1',
  adminLogin: 'cn=reader',
  adminPassword: 'secret',
  baseDN: 'dc=example,dc=test',
  objectClass: 'person',
  userFilter: '(uid=*)',
  loginAttribute: 'uid',
  firstNameAttribute: 'givenName',
  lastNameAttribute: 'sn',
  emailAttribute: 'mail',
  port: 389,
}

const OIDC = { issuer: 'https://127.0.0.1', clientId: 'drydock', clientSecret: 'secret' }

export const adminRows = {
  ping: { rule: 'everyone' },
  getHealth: { rule: 'everyone' },
  getServerInfo: { rule: 'everyone' },
  listUserRoles: { rule: 'signedIn' },
  getSystemSettings: { rule: 'signedIn' },
  updateSystemSettings: {
    rule: 'admins',
    input: () => ({ body: { organisationName: 'Example' } }),
  },

  // An admin gets as far as being told that there are no settings to try, so nothing is dialled.
  testLdapConfig: { rule: 'admins', status: 400 },
  createLdapConfig: { rule: 'admins', status: 201, input: () => ({ body: LDAP }) },
  getLdapConfig: { rule: 'admins' },
  updateLdapConfig: { rule: 'admins', input: () => ({ body: { objectClass: 'user' } }) },
  deleteLdapConfig: { rule: 'admins', status: 204 },

  // These come while there are no settings, so nothing is dialled.
  testOidcConfig: { rule: 'admins', status: 400 },
  startOidcSignIn: { rule: 'everyone', status: 400, input: () => ({ body: { next: '/' } }) },
  finishOidcSignIn: {
    rule: 'everyone',
    status: 400,
    input: () => ({ body: { query: 'state=a' } }),
  },
  receiveOidcLogout: {
    rule: 'everyone',
    status: 400,
    input: () => ({ body: { logout_token: 'a.b.c' } }),
  },
  updateOidcConfig: { rule: 'admins', input: () => ({ body: OIDC }) },
  getOidcConfig: { rule: 'admins' },
  deleteOidcConfig: { rule: 'admins', status: 204 },

  getLicense: { rule: 'admins' },
  getLicenseInformation: { rule: 'signedIn' },
  getLicenseExpiry: { rule: 'signedIn' },
  uploadLicense: {
    rule: 'admins',
    status: 201,
    input: ({ drydock }) => ({ file: { content: JSON.stringify(drydock.licenseFile()) } }),
  },
  issueOwnLicense: { rule: 'admins', status: 201 },
  deleteLicense: { rule: 'admins', status: 204 },

  listAuditRecords: { rule: 'auditReaders', input: () => ({ query: { limit: 100 } }) },
  listAuditTypes: { rule: 'auditReaders' },
  exportAuditRecords: {
    rule: 'auditReaders',
    input: ({ project }) => ({ query: { projectID: project.id } }),
  },
  getAuditRecord: {
    rule: 'auditReaders',
    input: async ({ drydock }) => ({
      params: { recordID: (await drydock.ctx.db.auditRecord.findFirst()).id },
    }),
  },
}
