import { beforeAll, expect, test } from 'vitest'
import { button } from '../support/browser.ts'
import { openDemoAs, openIssuesOf } from '../support/demo.ts'
import { useInstances } from '../support/instances.ts'
import { goBackTo, routesFor, visit } from '../support/routes.ts'
import { accessibilityProblems, useBrowser } from '../support/use-browser.ts'

const command = useInstances()
const open = useBrowser()
const PATIENT = { timeout: 400_000 }
let demo

beforeAll(async () => {
  demo = await command.startDemo()
})

/** How the API says that something is not set up. */
const EXPECTED_REFUSALS = /^(400 .*\/service\/(ldap|smtp_config)\/|404 .*\/issue_schema\/)$/

async function openAs(login) {
  const page = await openDemoAs(await open(demo.url), login)
  page.on('response', (response) => {
    const refusal = `${response.status()} ${response.url()}`
    if (response.status() >= 400 && !EXPECTED_REFUSALS.test(refusal)) page.faults.push(refusal)
  })
  return page
}

const titleOf = async (page) => (await page.title()).replace(/^\(\d+\) /, '')

async function expectTitle(page, { path, title }) {
  const ownTitle = async () => (await titleOf(page)).slice(0, title.length)
  await expect.poll(ownTitle, { message: path }).toBe(title)
}

async function expectTurnedAway(page, { path }) {
  await expect
    .poll(() => titleOf(page), { message: path })
    .toMatch(/^(Dashboard|My work|Issues of|#1 )/)
  expect(page.url()).not.toBe(demo.url + path)
}

/** Of the page as it is: light, then dark, then on a phone. */
async function layoutProblems(page) {
  const problems = await accessibilityProblems(page)
  await page.emulateMedia({ colorScheme: 'dark' })
  await page.locator('html[data-mantine-color-scheme=dark]').waitFor()
  problems.push(...(await accessibilityProblems(page, ['color-contrast', 'link-in-text-block'])))
  await page.emulateMedia({ colorScheme: 'light' })

  const wide = page.viewportSize()
  await page.setViewportSize({ width: 390, height: 844 })
  const overflows = () =>
    page.evaluate(`[document.documentElement, document.querySelector('main')]
      .some(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)`)
  await expect.poll(overflows, { message: `${page.url()} at 390 px` }).toBe(false)
  await page.setViewportSize(wide)
  return problems.map((problem) => `${page.url()} ${problem}`)
}

test(
  'every route opens afresh for an admin, and is accessible in each layout',
  PATIENT,
  async () => {
    const page = await openAs('admin')
    const problems = []
    for (const route of await routesFor(page)) {
      await visit(page, route.path)
      await expectTitle(page, route)
      problems.push(...(await layoutProblems(page)))
    }
    expect(problems).toEqual([])
  },
)

test('the public routes are accessible in each layout', async () => {
  const page = await open(demo.url)
  for (const path of ['/auth', '/register', '/forgot-password', '/reset-password', '/auth/oidc']) {
    await visit(page, path)
    expect(await layoutProblems(page)).toEqual([])
  }
})

test('an open menu and a list that scrolls are accessible', async () => {
  const page = await openAs('admin')
  await openIssuesOf(page, 'Web shop')
  await button(page, /^Sort/).click()
  await page.getByRole('menu').waitFor()
  expect(await accessibilityProblems(page)).toEqual([])

  await page.keyboard.press('Escape')
  await page.getByRole('list', { name: 'Issues' }).getByRole('checkbox').first().click()
  await button(page, 'Assign').click()
  await page.getByRole('option', { name: /^Demo Tester/ }).waitFor()
  const list = page.getByRole('listbox')
  expect(await list.evaluate((box) => box.scrollHeight > box.clientHeight)).toBe(true)
  expect(await accessibilityProblems(page)).toEqual([])
})

test.each([
  ['lead', ['member', 'importReader', 'owner'], 'Dashboard'],
  ['engineer', ['member'], 'My work'],
])('Back leads %s to every route, or turns them away', PATIENT, async (login, reach, landing) => {
  const page = await openAs(login)
  for (const route of await routesFor(page, landing)) {
    await goBackTo(page, route.path)
    await (reach.includes(route.needs) ? expectTitle : expectTurnedAway)(page, route)
  }
  expect(page.faults).toEqual([])
})
