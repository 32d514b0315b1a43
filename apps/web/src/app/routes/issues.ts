import { screen, type AreaRoutes } from './screen.ts'

export const issueRoutes: AreaRoutes = {
  project: [
    screen(
      'issues/new',
      async () => (await import('../../features/issues/form/NewIssuePage.tsx')).NewIssuePage,
    ),
    screen(
      'issues/:issueId/edit',
      async () => (await import('../../features/issues/form/EditIssuePage.tsx')).EditIssuePage,
    ),
    screen(
      'issues/:issueId?',
      async () => (await import('../../features/issues/ProjectIssuesPage.tsx')).ProjectIssuesPage,
    ),
  ],
}
