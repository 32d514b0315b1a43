import { beforeAll, expect, test } from 'vitest'
import { button, field, link } from '../support/browser.ts'
import { openDemoAs } from '../support/demo.ts'
import { useCommand } from '../support/server.ts'
import { accessibilityProblems, textOf, useBrowser } from '../support/use-browser.ts'

const command = useCommand()
const open = useBrowser()
let url

beforeAll(async () => {
  url = (await command.start({}, ['demo'])).url
})

async function openDashboard(login, options) {
  const page = await openDemoAs(await open(url, options), login)
  await link(page, /Web shop/).click()
  await card(page, 'Open').waitFor()
  return page
}

const card = (page, name) => page.getByRole('region', { name, exact: true })
const listed = (page) => textOf(page.getByRole('navigation', { name: 'Pages' }).getByRole('status'))
const cardNames = (page) => textOf(page.getByRole('main').getByRole('heading', { level: 2 }))

test('counters, slices and cells open lists of as many issues, and Back returns', async () => {
  const page = await openDashboard('lead')
  for (const [name, label, total] of [
    ['Overdue', 'Overdue: 2', '2 issues'],
    ['Fixed on time', 'Fixed on time: 1', '1 issue'],
    ['Open by severity', 'High: 2', '2 issues'],
    ['Status and severity', 'New issue, Medium: 2', '2 issues'],
  ]) {
    await link(card(page, name), label).click()
    await expect.poll(listed(page)).toBe(total)
    await page.goBack()
  }
  await card(page, 'Open by severity')
    .locator('.recharts-wrapper')
    .click({ position: { x: 100, y: 24 } })
  await page.waitForURL(/issues\?isCompleted=false&totalScore=4$/)
})

test("a pie's legend cuts no row, however many there are", async () => {
  const page = await openDemoAs(await open(url), 'admin')
  const data = { name: 'By host', cardType: 'pie_chart', query: { groupBy: 'hostnames' } }
  const project = await link(page, /Internet perimeter/).getAttribute('href')
  await page.request.post(`/api${project}/dashboard/cards/`, { data })
  await page.goto(project)
  const legend = card(page, 'By host').getByRole('list')
  await button(legend, /^Show more/).waitFor()
  expect(await legend.getByRole('link').count()).toBe(10)
  await button(legend, /^Show more/).click()
  expect(await legend.getByRole('link').count()).toBeGreaterThan(10)
  expect(await legend.evaluate((list) => list.scrollHeight - list.clientHeight)).toBe(0)
})

test('a filtered list becomes a card, whose value follows its filter', async () => {
  const page = await openDashboard('tester')
  await link(card(page, 'Open'), 'Open: 7').click()
  await link(page, 'Save as card').click()
  const preview = page.getByRole('group', { name: 'Preview' })
  await expect.poll(textOf(preview)).toBe('Preview New card 7')
  await button(page, /^Critical/).click()
  await expect.poll(textOf(preview)).toBe('Preview New card 2')
  await button(page, 'Save').click()
  await page.getByText('Name is required').waitFor()
  await field(page, 'Name').fill('Burning')
  await button(page, 'Save').click()

  await page.waitForURL(/dashboard\?cardId=\d+/)
  await expect.poll(textOf(page.locator('[data-highlighted]'))).toBe('Burning 2')
})

test('cards are dragged, moved by keyboard, deleted with undo, and copied', async () => {
  const page = await openDemoAs(await open(url), 'lead')
  await link(page, 'Dashboard').click()
  await link(page, 'Manage').click()
  await page.getByText('Due soon', { exact: true }).dragTo(page.getByText('Open', { exact: true }))
  await button(page, 'Move Awaiting retest up').press('Enter')
  await button(page, 'Delete Open').click()
  await button(page, 'Delete Overdue').click()
  await button(page, 'Undo deleting Overdue').click()
  await link(page, 'Cancel').click()
  await button(page, 'Keep editing').click()
  await button(page, 'Save').click()
  await expect
    .poll(cardNames(page))
    .toMatch(/^Due soon Open, critical or high Awaiting retest Overdue Fixed /)

  await link(page, 'Manage').click()
  await button(page, 'Copy Fixed').click()
  await button(page, 'Save').click()
  await expect
    .poll(textOf(page.getByRole('list', { name: 'A of B' })))
    .toBe('Fixed Fixed on time Copy of Fixed')
})

test("an assignee's dashboard counts their issues only, and cannot be managed", async () => {
  const page = await openDashboard('engineer')
  expect(await textOf(card(page, 'Open'))()).toBe('Open 3')
  expect(await link(page, 'Manage').count()).toBe(0)
})

test('trends follow the period and the group, have a text form, and print whole', async () => {
  const page = await openDemoAs(await open(url), 'lead')
  await page.goto('/')
  const attention = textOf(card(page, 'Projects that need attention').getByRole('rowheader'))
  await expect.poll(attention).toMatch(/^Web shop /)
  await page.getByRole('combobox', { name: 'Project group' }).click()
  await page.getByRole('option', { name: 'Infrastructure' }).click()
  await expect.poll(attention).toBe('Internet perimeter')
  await page.getByText('30 days', { exact: true }).click()
  await expect
    .poll(() => page.getByRole('table', { name: 'Open issues over time' }).getByRole('row').count())
    .toBe(31)

  await page.emulateMedia({ media: 'print' })
  expect(await textOf(page.locator('body'))()).toMatch(/^Dashboard (Open|Due soon) /)
  expect(
    await page.getByRole('main').evaluate((main) => main.scrollHeight - main.clientHeight),
  ).toBe(0)
})

test.each([
  ['light', 1440],
  ['dark', 390],
])('in the %s theme at %i px it is accessible, and fits', async (colorScheme, width) => {
  const page = await openDashboard('lead', { colorScheme, viewport: { width, height: 900 } })
  await page.getByRole('table', { name: 'Open issues over time' }).waitFor()
  expect(await accessibilityProblems(page)).toEqual([])
  expect(await page.getByRole('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(
    0,
  )
})
