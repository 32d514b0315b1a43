import { needing, screen, type AreaRoutes } from './screen.ts'

export const reportRoutes: AreaRoutes = {
  project: [
    needing('writeIssues', [
      screen(
        'report-texts',
        async () =>
          (await import('../../features/reports/core/ReportTextsPage.tsx')).ReportTextsPage,
      ),
    ]),
  ],
  admin: [
    screen(
      'report-templates',
      async () =>
        (await import('../../features/reports/templates/TemplatesPage.tsx')).TemplatesPage,
    ),
  ],
}
