import { expect, test } from 'vitest'
import { button, field, link, signIn } from '../support/browser.ts'
import { dropNetworkReport } from '../support/import.ts'
import { useCommand } from '../support/server.ts'
import { textOf, useBrowser } from '../support/use-browser.ts'

const command = useCommand()
const open = useBrowser()

test('from the first sign-in to a confirmed fix that survives a restart', async () => {
  const DATA_DIR = command.newFolder()
  const first = await command.start({ DATA_DIR })
  const generated = /with the password (\S+)/.exec(first.output)[1]
  const page = await open(first.url)

  await page.goto('/')
  await signIn(page, 'admin', 'a wrong one')
  await expect.poll(textOf(page.getByRole('alert'))).toBe('The login or password is wrong.')
  expect(await page.getByRole('region', { name: 'Demo users' }).count()).toBe(0)
  await signIn(page, 'admin', generated)
  await field(page, 'Current password').fill(generated)
  await field(page, 'New password').fill('my own password')
  await field(page, 'Repeat new password').fill('my own password')
  await button(page, 'Change password').click()

  await link(page, 'New project').click()
  await button(page, 'Create project').click()
  await page.getByText('Please fill in name field').waitFor()
  await field(page, 'Name').fill('Office network')
  await button(page, 'Create project').click()
  await page.getByText('No issues yet').waitFor()

  await dropNetworkReport(page)

  const rows = page.getByRole('list', { name: 'Issues' }).getByRole('link')
  await expect.poll(() => rows.count()).toBe(3)
  await button(page, 'Critical 1').click()
  await expect
    .poll(textOf(rows))
    .toBe(
      'Critical #1 File server < 2.4 allows code execution files.example.com:443 +1 New issue Due in 6 days',
    )
  await rows.click()
  const issue = page.getByRole('article')
  await expect.poll(textOf(issue)).toMatch(/A crafted <upload> runs.*Installed version : 2\.1/)
  await button(issue, 'Fix confirmed').click()
  await expect.poll(textOf(rows)).toContain('Fix confirmed Fixed on time')

  expect(await first.stop()).toBe(0)
  const second = await command.start({ DATA_DIR, PORT: first.port })
  expect(second.output).not.toContain('password')
  await page.reload()
  await expect
    .poll(textOf(page.getByRole('region', { name: 'History' })))
    .toMatch(/Imported admin · office\.nessus.*New issue → Fix confirmed/)
  await expect.poll(textOf(rows)).toMatch(/^Critical #1 .* Fix confirmed Fixed on time$/)

  await button(page, 'Account').click()
  await page.getByRole('menuitem', { name: 'Log out' }).click()
  await page.waitForURL('/auth')
  await page.goto('/projects')
  await page.waitForURL('/auth?next=%2Fprojects')
})
