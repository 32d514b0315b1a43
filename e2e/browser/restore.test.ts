import { expect, test } from 'vitest'
import { RELEASE_KEY, releaseFiles } from '../../apps/server/test/support/releases.ts'
import { button, field } from '../support/browser.ts'
import { useInstances } from '../support/instances.ts'
import { accessibilityProblems, textOf, useBrowser } from '../support/use-browser.ts'

const command = useInstances()
const open = useBrowser()

test('after a restore an admin sees the hold, and resumes', async () => {
  const settings = await command.newSettings({ SECRET_KEY: RELEASE_KEY })
  const restore = command.run(['restore', releaseFiles('0.1.0').backup], settings)
  expect([await restore.exited, restore.output]).toEqual([0, expect.stringContaining('on hold')])

  const page = await open((await command.start(settings)).url)
  await page.goto('/auth?next=/projects')
  await field(page, 'Login').fill('admin')
  await field(page, 'Password').fill('drydock-demo')
  await button(page, 'Sign in').click()
  const banner = page.getByRole('region', { name: 'Restored from a backup' })
  await expect.poll(textOf(banner)).toMatch(/backup of .*2026.* are on hold/)
  expect(await accessibilityProblems(page)).toEqual([])
  await button(banner, 'Resume').click()
  await button(page.getByRole('dialog'), 'Resume').click()
  await banner.waitFor({ state: 'detached' })
  expect(await (await page.request.get('/api/service/outbound/')).json()).toEqual({ hold: null })
})
