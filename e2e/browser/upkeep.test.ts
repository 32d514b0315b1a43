import { beforeAll, expect, test } from 'vitest'
import { codeAt } from '../../apps/server/test/support/totp.ts'
import { button, field, link, openSetting } from '../support/browser.ts'
import { openDemoAs } from '../support/demo.ts'
import { useInstances } from '../support/instances.ts'
import { textOf, useBrowser } from '../support/use-browser.ts'

const command = useInstances()
const open = useBrowser()
let url

beforeAll(async () => {
  url = (await command.startDemo()).url
})

const signedIn = async (login) => openDemoAs(await open(url), login)
const dialog = (page) => page.getByRole('dialog').last()
const table = (page) => textOf(page.locator('tbody'))

async function act(page, login, action) {
  await button(page, `Actions for ${login}`).click()
  await page.getByRole('menuitem', { name: action, exact: true }).click()
}

test('an admin declines, blocks and unblocks users, and renames and deletes a group', async () => {
  const stranger = await open(url)
  const data = {
    userLogin: 'stranger',
    userPassword: 'let me in',
    firstName: 'Not',
    lastName: 'Known',
  }
  await stranger.request.post('/api/users/', { data })
  const page = await signedIn('admin')
  await page.goto('/admin/users')
  await act(page, 'stranger', 'Decline')
  await button(dialog(page), 'Decline').click()
  await expect.poll(table(page)).toMatch(/^(?!.*stranger).*auditor/)
  await act(page, 'auditor', 'Block')
  await button(dialog(page), 'Block').click()
  await expect.poll(table(page)).toContain('auditor Auditor Blocked')
  await act(page, 'auditor', 'Unblock')
  await expect.poll(table(page)).toContain('auditor Auditor Accepted')

  await link(page, 'Groups').click()
  await page.getByLabel('Edit Security testers').click()
  await field(dialog(page), 'Name').fill('Testers')
  await button(page, 'Save').click()
  await button(page, 'Delete Testers').click()
  await button(dialog(page), 'Delete').click()
  await button(page, 'Delete Testers').waitFor({ state: 'detached' })
  await button(page, 'Delete Database team').click()
  await button(dialog(page), 'Delete').click()
  await page.getByText('No groups yet').waitFor()
})

test('MFA is turned off with the password', async () => {
  const page = await signedIn('engineer')
  const { id } = await (await page.request.get('/api/session/')).json()
  const { base32 } = await (await page.request.post(`/api/users/${id}/mfa/`)).json()
  await page.request.post(`/api/users/${id}/mfa/confirm/`, {
    data: { mfaToken: codeAt(base32) },
  })
  await page.goto('/profile')
  await button(page, 'Turn off').click()
  await field(dialog(page), 'Current password').fill('drydock-demo')
  await button(dialog(page), 'Turn off').click()
  await page.getByText('Off: your password alone signs you in.').waitFor()
  expect((await (await page.request.get('/api/session/')).json()).mfaConfirmed).toBe(false)
})

test('a removed custom field has its value again when it is added back', async () => {
  const page = await signedIn('lead')
  const projectPath = await link(page, /Web shop/).getAttribute('href')
  const setSchema = () =>
    page.request.put(`/api${projectPath}/issue_schema/`, {
      data: { additionalFieldsSettings: [{ name: 'Ticket', type: 'text' }] },
    })
  await setSchema()
  await page.goto(`${projectPath}/issues/new`)
  await field(page, 'Name').fill('With a ticket')
  await field(page, 'Ticket').fill('OPS-7')
  await field(page, 'Description').fill('urgent')
  await field(page, 'Description').selectText()
  await page.getByRole('group', { name: 'Editor: Description' }).getByLabel('Bold').click()
  await button(page, 'Publish').click()
  await expect.poll(textOf(page.getByRole('article').locator('strong'))).toBe('urgent')
  const issueUrl = page.url()

  await openSetting(page, 'Custom fields')
  await button(page, 'Remove Ticket').click()
  await button(page, 'Remove field').click()
  await button(page, 'Save').click()
  await page.getByText('The issue fields are saved.').waitFor()
  await page.goto(issueUrl)
  await expect.poll(textOf(page.getByRole('article'))).toMatch(/^(?!.*OPS-7).*With a ticket/)
  await setSchema()
  await page.reload()
  await expect.poll(textOf(page.getByRole('article'))).toContain('Ticket OPS-7')
})
