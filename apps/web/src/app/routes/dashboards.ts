import { screen, type AreaRoutes } from './screen.ts'

const dashboard = async () =>
  (await import('../../features/dashboards/core/DashboardPage.tsx')).DashboardPage
const manage = async () =>
  (await import('../../features/dashboards/core/ManagePage.tsx')).ManagePage
const editor = async () =>
  (await import('../../features/dashboards/core/editor/CardEditorPage.tsx')).CardEditorPage
const cardIssues = async () =>
  (await import('../../features/dashboards/core/CardIssuesPage.tsx')).CardIssuesPage

export const dashboardRoutes: AreaRoutes = {
  signedIn: [
    screen('dashboard', dashboard),
    screen('dashboard/config', manage),
    screen('dashboard/card', editor),
    screen('dashboard/card/:cardId/issues/:issueId?', cardIssues),
  ],
  project: [
    screen('dashboard', dashboard),
    screen('dashboard/config', manage),
    screen('card', editor),
    screen('card/:cardId/issues/:issueId?', cardIssues),
  ],
}
