import { needing, screen, type AreaRoutes } from './screen.ts'

export const reportRoutes: AreaRoutes = {
  project: [
    needing('writeIssues', [
      screen(
        'report-texts',
        async () => (await import('../../features/reports/ReportTextsPage.tsx')).ReportTextsPage,
      ),
    ]),
  ],
  admin: [
    screen(
      'report-templates',
      async () => (await import('../../features/report-templates/TemplatesPage.tsx')).TemplatesPage,
    ),
  ],
}
