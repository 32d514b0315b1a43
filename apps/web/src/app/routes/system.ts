import { screen, type AreaRoutes } from './screen.ts'

export const systemRoutes: AreaRoutes = {
  admin: [
    screen(
      'license',
      async () => (await import('../../features/system/license/LicensePage.tsx')).LicensePage,
    ),
    screen(
      'settings',
      async () =>
        (await import('../../features/system/service/SystemSettingsPage.tsx')).SystemSettingsPage,
    ),
    screen(
      'backups',
      async () => (await import('../../features/system/backup/BackupsPage.tsx')).BackupsPage,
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
