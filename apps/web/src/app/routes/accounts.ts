import { screen, type AreaRoutes } from './screen.ts'

export const accountRoutes: AreaRoutes = {
  public: [
    screen('auth', async () => (await import('../../features/auth/SignInPage.tsx')).SignInPage),
  ],
}
