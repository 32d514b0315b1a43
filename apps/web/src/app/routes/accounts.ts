import { screen, type AreaRoutes } from './screen.ts'

export const accountRoutes: AreaRoutes = {
  public: [
    screen(
      'auth',
      async () => (await import('../../features/accounts/sessions/SignInPage.tsx')).SignInPage,
    ),
    screen(
      'register',
      async () => (await import('../../features/accounts/sessions/RegisterPage.tsx')).RegisterPage,
    ),
  ],
  signedIn: [
    screen(
      'profile',
      async () => (await import('../../features/accounts/profile/ProfilePage.tsx')).ProfilePage,
    ),
  ],
  admin: [
    screen(
      'license',
      async () => (await import('../../features/system/license/LicensePage.tsx')).LicensePage,
    ),
    screen(
      'users',
      async () => (await import('../../features/accounts/users/UsersPage.tsx')).UsersPage,
    ),
    screen(
      'users/groups',
      async () => (await import('../../features/accounts/users/GroupsPage.tsx')).GroupsPage,
    ),
    screen(
      'ldap-config',
      async () => (await import('../../features/accounts/ldap/LdapPage.tsx')).LdapPage,
    ),
    screen(
      'ldap-config/settings',
      async () => (await import('../../features/accounts/ldap/LdapEditPage.tsx')).LdapEditPage,
    ),
    screen(
      'settings',
      async () =>
        (await import('../../features/system/service/SystemSettingsPage.tsx')).SystemSettingsPage,
    ),
    screen(
      'jobs',
      async () =>
        (await import('../../features/system/monitoring/FailedJobsPage.tsx')).FailedJobsPage,
    ),
    screen(
      'audit',
      async () => (await import('../../features/system/audit/AuditPage.tsx')).AuditPage,
    ),
  ],
}
