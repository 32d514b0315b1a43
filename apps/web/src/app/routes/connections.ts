import { needing, screen, type AreaRoutes } from './screen.ts'

export const connectionRoutes: AreaRoutes = {
  project: [
    needing('manage', [
      screen(
        'connection',
        async () =>
          (await import('../../features/connections/project/ConnectionPage.tsx')).ConnectionPage,
      ),
    ]),
  ],
  admin: [
    screen(
      'app-connections',
      async () =>
        (await import('../../features/connections/applications/AppConnectionsPage.tsx'))
          .AppConnectionsPage,
    ),
  ],
}
