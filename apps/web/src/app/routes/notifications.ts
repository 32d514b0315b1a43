import { screen, type AreaRoutes } from './screen.ts'

export const notificationRoutes: AreaRoutes = {
  public: [
    screen(
      'forgot-password',
      async () =>
        (await import('../../features/accounts/sessions/ForgotPasswordPage.tsx'))
          .ForgotPasswordPage,
    ),
    screen(
      'reset-password',
      async () =>
        (await import('../../features/accounts/sessions/ResetPasswordPage.tsx')).ResetPasswordPage,
    ),
  ],
  admin: [
    screen(
      'smtp-config',
      async () => (await import('../../features/notifications/mail/SmtpPage.tsx')).SmtpPage,
    ),
  ],
}
