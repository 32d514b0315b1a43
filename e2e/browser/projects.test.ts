import { beforeAll, expect, test } from 'vitest'
import { button, field, link, openSetting } from '../support/browser.ts'
import { openDemoAs, openIssuesOf } from '../support/demo.ts'
import { useInstances } from '../support/instances.ts'
import { accessibilityProblems, textOf, useBrowser } from '../support/use-browser.ts'

const command = useInstances()
const open = useBrowser()
let url

beforeAll(async () => {
  url = (await command.startDemo()).url
})

const signedIn = async (login) => openDemoAs(await open(url), login)
const dialog = (page) => page.getByRole('dialog').last()
const list = (page, name) => textOf(page.getByRole('list', { name, exact: true }))
const goTo = (page, name) => link(page.getByRole('navigation', { name: 'Project' }), name).click()

async function choose(page, label, option) {
  await page.getByRole('combobox', { name: label, exact: true }).click()
  await page.getByRole('option', { name: option }).click()
}

async function newProject(page, name) {
  await link(page, 'New project').click()
  await field(page, 'Name').fill(name)
  await button(page, 'Create project').click()
  await page.getByText('No issues yet').waitFor()
}

test('projects are grouped, sorted, and deleted only by their name', async () => {
  const page = await signedIn('lead')
  await newProject(page, 'Short-lived')
  await link(page, 'Projects').click()
  await button(page, 'New group').click()
  await field(page, 'Name').fill('Experiments')
  await choose(page, 'Projects', 'Short-lived')
  await page.keyboard.press('Tab')
  await button(page, 'Create group').click()
  await expect
    .poll(textOf(page.getByRole('region', { name: 'Experiments' })))
    .toContain('Short-lived')
  expect(await accessibilityProblems(page)).toEqual([])

  await button(page, 'Delete Experiments').click()
  await button(page, 'Delete group').click()
  await page.getByText('Flat').click()
  await field(page, 'Sort projects').selectOption('Latest start first')
  await expect
    .poll(textOf(page.getByRole('main').getByRole('listitem')))
    .toMatch(/^Short-lived .* Web shop .* Wallet app .* Internet perimeter/)

  await link(page, /Short-lived/).click()
  await goTo(page, 'Settings')
  await button(page, 'Delete project').click()
  await button(page, 'Move to the trash').click()
  await page.getByText("This is not the project's name").waitFor()
  await field(page, "Type the project's name").fill('Short-lived')
  await button(page, 'Move to the trash').click()
  await page.waitForURL('/projects')
  await expect.poll(textOf(page.getByRole('main'))).toMatch(/^(?!.*Short-lived).*Web shop/)

  await link(page, 'Trash').click()
  await button(page, 'Restore Short-lived').click()
  await page.getByText('The trash is empty').waitFor()
  await page.goBack()
  await link(page, /Short-lived/).waitFor()
})

test('a team is built from a user group, handed over and left', async () => {
  const page = await signedIn('lead')
  await newProject(page, 'Handover')
  await goTo(page, 'Team')
  await choose(page, 'Add people or groups', 'Security testers')
  await page.keyboard.press('Tab')
  await page.getByLabel('Follow the group as people join and leave it').uncheck()
  await button(page, 'Add').click()
  await expect.poll(list(page, 'Members')).toMatch(/^Demo Lead lead · you Owner Demo Tester/)
  expect(await accessibilityProblems(page)).toEqual([])

  await choose(page, 'Level of Demo Tester', /^Owner/)
  await button(page, 'Hand over').click()
  await expect
    .poll(list(page, 'Members'))
    .toBe('Demo Tester tester Owner Demo Lead lead · you Editor')
  await button(page, 'Leave project').click()
  await button(dialog(page), 'Leave project').last().click()
  await page.waitForURL('/projects')
  await expect.poll(textOf(page.getByRole('main'))).toMatch(/^(?!.*Handover).*Web shop/)
})

test("a project's statuses and SLA days are changed, and its deadlines recalculated", async () => {
  const page = await signedIn('lead')
  await link(page, /Web shop/).click()
  await openSetting(page, 'Statuses')
  await button(page, 'New status').click()
  await field(page, 'Name').fill('In progress')
  await button(page, 'wrench').click()
  await button(page, 'Add status').click()
  await button(page, 'Move In progress up').click()
  await expect
    .poll(list(page, 'Statuses'))
    .toMatch(/Accepted risk .* In progress Open · in_progress False positive/)
  await button(page, 'Delete Accepted risk').click()
  await button(page, 'Delete status').click()
  await page.getByText('The status cannot be deleted while 1 issue has it.').waitFor()

  await openSetting(page, 'SLA')
  const days = field(page, 'Days for Critical')
  for (const [typed, told] of [
    ['-3', 'Critical no deadline, instead of 7 days'],
    ['1.5', 'Value must be a whole number'],
  ]) {
    await days.clear()
    await days.pressSequentially(typed)
    await expect.poll(list(page, 'Days by severity')).toContain(told)
    expect(await days.inputValue()).toBe(typed)
  }
  await days.fill('14')
  await expect
    .poll(list(page, 'Days by severity'))
    .toContain('Critical 14 days, instead of 7 days High 30 days · inherited')
  await page.getByLabel('Recalculate open issues: 2 deadlines would move').check()
  await button(page, 'Save').click()
  await page.getByText('Saved. 2 deadlines moved.').waitFor()
  await goTo(page, /^Issues/)
  await expect.poll(textOf(link(page, /SQL injection/))).toContain('Due tomorrow')
})

test("an admin's defaults reach a new project", async () => {
  const page = await signedIn('admin')
  await page.goto('/admin/status')
  await button(page, 'New status').click()
  await field(page, 'Name').fill('Duplicate')
  await choose(page, 'An issue with this status is', 'Completed: dismissed')
  await button(page, 'Add status').click()
  await expect.poll(list(page, 'Default statuses')).toContain('Duplicate')
  await link(page, 'SLA').click()
  await field(page, 'Days for Low').fill('200')
  await button(page, 'Save').click()
  await page.getByText('Saved. No deadline moved.').waitFor()
  expect(await accessibilityProblems(page)).toEqual([])

  await link(page, 'Projects').click()
  await newProject(page, 'With defaults')
  await openSetting(page, 'Statuses')
  await expect.poll(list(page, 'Statuses')).toContain('Duplicate Completed: dismissed')
  await openSetting(page, 'SLA')
  await expect.poll(list(page, 'Days by severity')).toContain('Low 200 days · inherited')
})

test('a checklist is written, ticked, annotated, filtered and folded', async () => {
  const page = await signedIn('tester')
  await link(page, /Web shop/).click()
  await goTo(page, 'Checklists')
  await button(page, 'New checklist').click()
  await field(page, 'Name').fill('Checkout')
  await page.getByLabel('My own list').check()
  await field(page, 'Items').fill('# Payment\n- Prices\n- Vouchers\n- Refunds')
  await button(page, 'Create checklist').click()

  await page.getByRole('checkbox', { name: 'Prices' }).click()
  await button(page, 'More for Refunds').click()
  await page.getByRole('menuitem', { name: 'Mark as not applicable' }).click()
  await page.getByText('1 of 2 done · 1 not applicable').waitFor()
  expect(
    await page.getByRole('checkbox', { name: 'Payment' }).evaluate((box) => box.indeterminate),
  ).toBe(true)

  await button(page, 'Note and links of Vouchers').click()
  await field(page, 'Note').fill('Tried in parallel')
  await page.getByRole('combobox', { name: 'Linked issues' }).fill('gift card')
  await page.getByRole('option', { name: /gift card/ }).click()
  await page.keyboard.press('Tab')
  await button(page, 'Save').click()
  await page.getByText('To do').click()
  await expect
    .poll(list(page, 'Items'))
    .toMatch(/^Payment Vouchers Tried in parallel Medium #7 A gift card[^#]+$/)
  expect(await accessibilityProblems(page)).toEqual([])

  await Promise.all([
    page.waitForResponse(/\/items\//),
    button(page, 'Items under Payment').click(),
  ])
  await page.reload()
  await expect.poll(list(page, 'Items')).toBe('Payment')
})

test('an issue is reviewed into the library, and another is started from it', async () => {
  const page = await signedIn('tester')
  await openIssuesOf(page, 'Web shop')
  await link(page, /gift card/).click()
  await button(page, 'Save as template').click()
  await field(dialog(page), 'Name').fill('Double spending')
  await button(page, 'Save to library').click()
  await page.getByText('Double spending is in the library.').waitFor()

  await link(page, 'New issue').click()
  await button(page, 'Start from the library').click()
  await page.getByRole('searchbox').fill('cwe-362')
  await button(page, 'Use Double spending').click()
  await button(page, 'Publish').click()
  await expect
    .poll(textOf(page.getByRole('article')))
    .toMatch(/Double spending Medium .*The balance is read and written/)
  expect(await textOf(page.getByRole('article'))()).not.toContain('example.com')
})

test('an editor copies a template that is not theirs, and can change only the copy', async () => {
  const page = await signedIn('tester')
  await page.goto('/library')
  await page.getByRole('searchbox').fill('cwe-89')
  await button(page, 'Make a copy of SQL injection').click()
  await field(dialog(page), 'Name').fill('SQL injection in reports')
  await button(page, 'Save to library').click()
  await button(page, 'Edit SQL injection in reports').waitFor()
  expect(await button(page, /^(Edit|Delete) SQL injection$/).count()).toBe(0)
  await button(page, 'Delete SQL injection in reports').click()
  await button(dialog(page), 'Delete template').click()
  await button(page, 'Edit SQL injection in reports').waitFor({ state: 'detached' })
})

test('without their licence, the cross-project screens lead to the projects, and say why', async () => {
  const page = await signedIn('admin')
  await page.request.delete('/api/license/')
  for (const path of ['/dashboard', '/dashboard/issues']) {
    await page.goto(path)
    await page.waitForURL('/projects')
    await expect.poll(textOf(dialog(page))).toContain('Your plan has no dashboard or list of all')
  }
  await page.route('**/api/license/information/', async (route) => {
    const json = await (await route.fetch()).json()
    await route.fulfill({ json: { ...json, endDate: '2020-03-01', isNotExpired: false } })
  })
  await page.goto('/dashboard')
  await expect.poll(textOf(dialog(page))).toContain('Your license expired on 1 Mar 2020.')
  await page.goto('/')
  await page.waitForURL('/projects')
  await page.getByText('which has no dashboard of all projects').waitFor()
  expect(await dialog(page).count()).toBe(0)
  expect(await link(page, 'Dashboard').count()).toBe(0)
})
