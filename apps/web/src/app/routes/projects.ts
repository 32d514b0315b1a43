import { screen, type AreaRoutes } from './screen.ts'

export const projectRoutes: AreaRoutes = {
  signedIn: [
    screen(
      'projects',
      async () => (await import('../../features/projects/ProjectsPage.tsx')).ProjectsPage,
    ),
    screen(
      'projects/create',
      async () => (await import('../../features/projects/NewProjectPage.tsx')).NewProjectPage,
    ),
  ],
  project: [
    screen(
      'edit',
      async () => (await import('../../features/projects/EditProjectPage.tsx')).EditProjectPage,
    ),
  ],
}
