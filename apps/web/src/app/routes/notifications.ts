import { screen, type AreaRoutes } from './screen.ts'

export const notificationRoutes: AreaRoutes = {
  public: [
    screen(
      'forgot-password',
      async () => (await import('../../features/auth/ForgotPasswordPage.tsx')).ForgotPasswordPage,
    ),
    screen(
      'reset-password',
      async () => (await import('../../features/auth/ResetPasswordPage.tsx')).ResetPasswordPage,
    ),
  ],
  admin: [
    screen('smtp-config', async () => (await import('../../features/smtp/SmtpPage.tsx')).SmtpPage),
  ],
}
