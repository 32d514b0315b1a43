import { screen, type AreaRoutes } from './screen.ts'

export const notificationRoutes: AreaRoutes = {
  admin: [
    screen(
      'smtp-config',
      async () => (await import('../../features/notifications/mail/SmtpPage.tsx')).SmtpPage,
    ),
  ],
}
