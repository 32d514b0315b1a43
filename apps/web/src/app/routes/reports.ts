import { screen, type AreaRoutes } from './screen.ts'

export const reportRoutes: AreaRoutes = {
  project: [
    screen(
      'report-texts',
      async () => (await import('../../features/reports/ReportTextsPage.tsx')).ReportTextsPage,
    ),
  ],
  admin: [
    screen(
      'report-templates',
      async () => (await import('../../features/report-templates/TemplatesPage.tsx')).TemplatesPage,
    ),
  ],
}
