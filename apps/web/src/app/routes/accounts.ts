import { screen, type AreaRoutes } from './screen.ts'

export const accountRoutes: AreaRoutes = {
  public: [
    screen('auth', async () => (await import('../../features/auth/SignInPage.tsx')).SignInPage),
    screen(
      'register',
      async () => (await import('../../features/auth/RegisterPage.tsx')).RegisterPage,
    ),
  ],
  signedIn: [
    screen(
      'profile',
      async () => (await import('../../features/profile/ProfilePage.tsx')).ProfilePage,
    ),
  ],
  admin: [
    screen(
      'license',
      async () => (await import('../../features/license/LicensePage.tsx')).LicensePage,
    ),
    screen('users', async () => (await import('../../features/users/UsersPage.tsx')).UsersPage),
    screen(
      'users/groups',
      async () => (await import('../../features/users/GroupsPage.tsx')).GroupsPage,
    ),
    screen('ldap-config', async () => (await import('../../features/ldap/LdapPage.tsx')).LdapPage),
    screen(
      'ldap-config/settings',
      async () => (await import('../../features/ldap/LdapEditPage.tsx')).LdapEditPage,
    ),
    screen(
      'settings',
      async () =>
        (await import('../../features/system-settings/SystemSettingsPage.tsx')).SystemSettingsPage,
    ),
    screen(
      'jobs',
      async () => (await import('../../features/jobs/FailedJobsPage.tsx')).FailedJobsPage,
    ),
    screen('audit', async () => (await import('../../features/audit/AuditPage.tsx')).AuditPage),
  ],
}
