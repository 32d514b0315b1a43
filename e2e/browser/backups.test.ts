import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { button, field } from '../support/browser.ts'
import { useInstances } from '../support/instances.ts'
import { accessibilityProblems, textOf, useBrowser } from '../support/use-browser.ts'

const command = useInstances()
const open = useBrowser()

test('an admin schedules backups into a folder, and downloads one', async () => {
  const folder = join(command.newFolder(), 'share')
  const settings = await command.newSettings({ BACKUP_DIR: folder, ADMIN_PASSWORD: 'my password' })
  const page = await open((await command.start(settings)).url)
  await page.goto('/auth?next=/admin/backups')
  await field(page, 'Login').fill('admin')
  await field(page, 'Password').fill('my password')
  await button(page, 'Sign in').click()

  await page.getByRole('switch', { name: 'Back up every day' }).check()
  await field(page, 'Time of day').selectOption('23:00')
  await button(page, 'Save').click()
  await page.getByText(`The folder ${folder} does not exist.`).waitFor()
  mkdirSync(folder)
  await button(page, 'Save').click()
  const card = page.getByRole('region', { name: 'Folder on the server' })
  await expect.poll(textOf(card)).toMatch(/Last backup: .*drydock-.*\.backup/s)
  expect(await accessibilityProblems(page)).toEqual([])
  const { schedule } = await (await page.request.get('/api/service/backups/')).json()
  expect(schedule).toEqual({ enabled: true, hour: 23, keep: 7 })

  await button(page, 'Download a backup').click()
  const dialog = page.getByRole('dialog')
  await field(dialog, 'Current password').fill('my password')
  const saving = page.waitForEvent('download')
  await button(dialog, 'Download').click()
  const check = command.run(['restore', '--check', await (await saving).path()])
  expect([await check.exited, check.output]).toEqual([0, expect.stringContaining('is whole')])
})
