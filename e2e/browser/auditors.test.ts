import { readFile } from 'node:fs/promises'
import { expect, test } from 'vitest'
import { button, link } from '../support/browser.ts'
import { openDemoAs, openIssuesOf } from '../support/demo.ts'
import { useInstances } from '../support/instances.ts'
import { textOf, useBrowser } from '../support/use-browser.ts'

const command = useInstances()
const open = useBrowser()

test('an auditor reads a project and its imports without a refusal, and exports the log', async () => {
  const demo = await command.startDemo()
  const page = await openDemoAs(await open(demo.url), 'auditor')
  page.on('response', (response) => {
    if (response.status() === 403) page.faults.push(`403 from ${response.url()}`)
  })
  await openIssuesOf(page, 'Orders service')
  await link(page, 'Imports').click()
  await page.getByRole('list', { name: 'Imports' }).getByRole('link').first().click()
  await page.getByRole('region', { name: 'Summary' }).waitFor()
  expect(await button(page, 'Undo…').count()).toBe(0)

  const menu = page.getByRole('navigation', { name: 'Project' })
  for (const name of ['Dashboard', 'Checklists', 'Reports', 'Scope and dates']) {
    await link(menu, name).click()
    await page.locator('main h1').waitFor()
  }
  expect(await link(menu, /^(Settings|Download report|Trash)$/).count()).toBe(0)

  await link(page, 'Audit log').click()
  await page.getByLabel('Event').selectOption('issues.changed')
  const log = page.getByRole('table')
  await expect.poll(textOf(log)).not.toContain('Session started')
  await expect.poll(textOf(log)).toMatch(/Issues: #\d+ \w.*Status: \w+ \w+/)
  await button(page, 'Export').click()
  const download = page.waitForEvent('download')
  await page.getByRole('menuitem', { name: 'JSON Lines' }).click()
  const lines = (await readFile(await (await download).path(), 'utf8')).trimEnd().split('\n')
  expect(new Set(lines.map((line) => JSON.parse(line).type))).toEqual(new Set(['issues.changed']))
})
