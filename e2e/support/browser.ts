import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'

/** The shell comes first, since it runs the tests in two thirds of the time. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']

function findChromium() {
  const candidates = NAMES.flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  )
  const path = process.env.CHROMIUM ?? candidates.find((candidate) => existsSync(candidate))
  if (!path) throw new Error('The browser tests need Chromium on PATH, or its path in CHROMIUM.')
  return path
}

export const launchBrowser = () =>
  chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  })

/** A page in a fresh profile. `page.faults` collects script errors, policy violations, 500s and foreign requests. */
export async function openPage(browser, baseURL, options = {}) {
  const context = await browser.newContext({
    baseURL,
    viewport: { width: 1440, height: 900 },
    locale: 'en-GB',
    reducedMotion: 'reduce',
    ...options,
  })
  const page = await context.newPage()
  page.setDefaultTimeout(20_000)
  page.faults = []
  page.on('pageerror', (error) => page.faults.push(String(error)))
  page.on('console', (message) => {
    // Chromium logs every refusal, expected ones too.
    if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
      page.faults.push(message.text())
  })
  page.on('response', (response) => {
    if (response.status() >= 500) page.faults.push(`${response.status()} from ${response.url()}`)
  })
  page.on('request', (request) => {
    if (/^https?:/.test(request.url()) && !request.url().startsWith(baseURL))
      page.faults.push(`A request to ${request.url()}`)
  })
  return page
}

export const button = (scope, name) =>
  scope.getByRole('button', { name, exact: typeof name === 'string' })
export const link = (scope, name) =>
  scope.getByRole('link', { name, exact: typeof name === 'string' })
export const field = (scope, label) => scope.getByLabel(new RegExp(`^${label}( \\*)?$`))

/** Goes to a page inside the open project's settings. */
export async function openSetting(page, name) {
  const menu = page.getByRole('navigation', { name: 'Project' })
  await link(menu, 'Settings').click()
  await link(menu, name).click()
}

/** Fills in the sign-in form that the page shows. */
export async function signIn(page, login, password) {
  await field(page, 'Login').fill(login)
  await field(page, 'Password').fill(password)
  await button(page, 'Sign in').click()
}
