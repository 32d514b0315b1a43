import { beforeAll, expect, test } from 'vitest'
import { button, field, link } from '../support/browser.ts'
import { useInstances } from '../support/instances.ts'
import { textOf, useBrowser } from '../support/use-browser.ts'

const command = useInstances()
const open = useBrowser()
const ADMIN_PASSWORD = 'first password'
const MOST_TABS = 60
let server

beforeAll(async () => {
  server = await command.startEmpty({ ADMIN_PASSWORD })
})

async function tabTo(target) {
  await target.waitFor()
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    if (await target.evaluate((element) => element.matches(':focus-visible'))) return
    await target.page().keyboard.press('Tab')
  }
  throw new Error(`The Tab key does not reach ${target}`)
}

async function press(target) {
  await tabTo(target)
  await target.page().keyboard.press('Enter')
}

async function type(target, text) {
  await tabTo(target)
  await target.page().keyboard.insertText(text)
}

test.each([1440, 390])(
  'from the sign-in to a discussed and confirmed fix, by keyboard alone at %d px',
  async (width) => {
    const page = await open(server.url, { viewport: { width, height: 844 } })
    await page.goto('/projects')
    await type(field(page, 'Login'), 'admin')
    await type(field(page, 'Password'), ADMIN_PASSWORD)
    await page.keyboard.press('Enter')

    await press(link(page, 'New project').first())
    await type(field(page, 'Name'), `Project at ${width}`)
    await page.keyboard.press('Enter')
    await press(link(page, 'New issue').first())
    await type(field(page, 'Name'), 'Weak cipher')
    await type(field(page, 'Description'), 'The server offers RC4.')
    await press(button(page, 'Publish'))

    const issue = page.getByRole('article')
    await press(button(issue, 'Fix confirmed'))
    await expect.poll(textOf(issue)).toContain('New issue → Fix confirmed')
    await press(button(page, 'Chat'))
    await type(page.getByPlaceholder(/^Write a message/), 'Retested today.')
    await press(button(page, 'Send'))
    await expect.poll(textOf(page.getByLabel('Messages'))).toContain('Retested today.')
  },
)
