import { needing, screen, type AreaRoutes } from './screen.ts'

export const projectRoutes: AreaRoutes = {
  signedIn: [
    screen(
      'projects',
      async () => (await import('../../features/projects/ProjectsPage.tsx')).ProjectsPage,
    ),
    screen('projects/create', async () => (await import('../extended/NewProject.tsx')).NewProject),
    screen(
      'library',
      async () => (await import('../../features/library/LibraryPage.tsx')).LibraryPage,
    ),
  ],
  project: [
    screen(
      'about',
      async () => (await import('../../features/projects/AboutProjectPage.tsx')).AboutProjectPage,
    ),
    needing('manage', [
      screen(
        'edit',
        async () => (await import('../../features/projects/EditProjectPage.tsx')).EditProjectPage,
      ),
      screen(
        'statuses',
        async () =>
          (await import('../../features/statuses/ProjectStatusesPage.tsx')).ProjectStatusesPage,
      ),
      screen(
        'sla',
        async () => (await import('../../features/sla/ProjectSlaPage.tsx')).ProjectSlaPage,
      ),
    ]),
    screen(
      'checklists',
      async () => (await import('../../features/checklists/ChecklistsPage.tsx')).ChecklistsPage,
    ),
    screen(
      'checklists/:checklistId',
      async () => (await import('../extended/Checklist.tsx')).Checklist,
    ),
  ],
  admin: [
    screen(
      'status',
      async () =>
        (await import('../../features/statuses/DefaultStatusesPage.tsx')).DefaultStatusesPage,
    ),
    screen('sla', async () => (await import('../../features/sla/GlobalSlaPage.tsx')).GlobalSlaPage),
  ],
}
