import { screen, type AreaRoutes } from './screen.ts'

export const jiraRoutes: AreaRoutes = {
  project: [
    screen(
      'integration',
      async () =>
        (await import('../../features/jira/core/integrations/IntegrationsPage.tsx'))
          .IntegrationsPage,
    ),
  ],
  admin: [
    screen(
      'integration-servers',
      async () =>
        (await import('../../features/jira/core/servers/JiraServersPage.tsx')).JiraServersPage,
    ),
  ],
}
