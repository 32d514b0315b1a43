import { button, link } from './browser.ts'

/** Signs in to the demo by picking a user from its sign-in page. */
export async function openDemoAs(page, login) {
  await page.goto('/auth?next=/projects')
  await button(page, new RegExp(`^${login}`)).click()
  await button(page, 'Sign in').click()
  await page.waitForURL('/projects')
  return page
}

/** From the list of projects to one's issues, without the navigation that a phone hides. */
export async function openIssuesOf(page, projectName) {
  await page.goto(`${await link(page, new RegExp(projectName)).getAttribute('href')}/issues`)
}
