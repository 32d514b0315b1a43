import { mkdirSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import axe from 'axe-core'
import { afterAll, afterEach, beforeAll, expect } from 'vitest'
import { launchBrowser, openPage } from './browser.ts'

const SCREENSHOTS = fileURLToPath(new URL('../screenshots', import.meta.url))

/** Gives the function that opens a page. A fault on any page fails its test, and a failure leaves a screenshot. */
export function useBrowser() {
  let browser
  const pages = []

  beforeAll(async () => {
    browser = await launchBrowser()
  })

  afterEach(async ({ task }) => {
    const faults = pages.flatMap((page) => page.faults)
    for (const [index, page] of pages.splice(0).entries()) {
      if (task.result.state === 'fail') {
        mkdirSync(SCREENSHOTS, { recursive: true })
        await page.screenshot({
          path: `${SCREENSHOTS}/${task.name.replace(/\W+/g, '-').slice(0, 80)}-${index}.png`,
        })
      }
      await page.context().close()
    }
    expect(faults).toEqual([])
  })

  afterAll(() => browser?.close())

  return async (baseURL, options) => {
    pages.push(await openPage(browser, baseURL, options))
    return pages.at(-1)
  }
}

/** For `expect.poll`: the visible text of a locator, on one line. */
export const textOf = (locator) => async () =>
  (await locator.allInnerTexts()).join(' ').replace(/\s+/g, ' ')

/** What axe rates serious or critical on the page as it is now, by all its rules or by some. */
export async function accessibilityProblems(page, rules) {
  if (await page.evaluate('!window.axe')) await page.evaluate(axe.source)
  // A colour that is still fading has no contrast to judge.
  await page.evaluate(`Promise.allSettled(document.getAnimations()
    .filter((animation) => animation instanceof CSSTransition).map(({ finished }) => finished))`)
  const options = JSON.stringify({ runOnly: rules, resultTypes: ['violations'] })
  const { violations } = await page.evaluate(`axe.run(${options})`)
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`))
}
