import { needing, screen, type AreaRoutes } from './screen.ts'

export const importRoutes: AreaRoutes = {
  project: [
    needing('viewImports', [
      screen(
        'imports',
        async () =>
          (await import('../../features/imports/core/history/ImportsPage.tsx')).ImportsPage,
      ),
      screen(
        'imports/:importId',
        async () => (await import('../../features/imports/core/history/ImportPage.tsx')).ImportPage,
      ),
    ]),
  ],
}
