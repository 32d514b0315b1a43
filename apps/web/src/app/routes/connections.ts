import { needing, screen, type AreaRoutes } from './screen.ts'

export const connectionRoutes: AreaRoutes = {
  project: [
    needing('manage', [
      screen(
        'connection',
        async () =>
          (await import('../../features/connections/core/project/ConnectionPage.tsx'))
            .ConnectionPage,
      ),
    ]),
  ],
  admin: [
    screen(
      'app-connections',
      async () =>
        (await import('../../features/connections/core/applications/AppConnectionsPage.tsx'))
          .AppConnectionsPage,
    ),
  ],
}
