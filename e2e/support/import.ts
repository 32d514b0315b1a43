import { readFileSync } from 'node:fs'
import { expect } from 'vitest'
import { button } from './browser.ts'
import { textOf } from './use-browser.ts'

export const REPORT = readFileSync(
  new URL('../../packages/scanners/test/fixtures/network.nessus', import.meta.url),
  'utf8',
)

export async function dropFile(page, name, content) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, text]) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([text], fileName))
      return transfer
    },
    [name, content],
  )
  await page.dispatchEvent('main', 'dragover', { dataTransfer })
  await page.dispatchEvent('main', 'drop', { dataTransfer })
  return page.getByRole('region', { name })
}

/** Drops the Nessus fixture on a project: cut short, whole, and once more. */
export async function dropNetworkReport(page) {
  await expect
    .poll(textOf(await dropFile(page, 'half.nessus', REPORT.slice(0, 1500))))
    .toContain('The file is cut short')
  await expect
    .poll(textOf(await dropFile(page, 'office.nessus', REPORT)))
    .toContain('3 findings from 5 records of Nessus New 3')
  await button(page, 'Import 1 file').click()
  await button(page, 'Done').waitFor()
  await expect
    .poll(textOf(await dropFile(page, 'again.nessus', REPORT)))
    .toContain('New 0 Updated 0 Reopened 0 Closed 0 Unchanged 3')
  await button(page, 'Import 1 file').click()
  await button(page, 'Done').click()
}

/** Imports a file from a project's issue list, through the dialog. */
export async function importFile(page, name, content) {
  await button(page, 'Import').click()
  await page.locator('input[type=file]').setInputFiles({
    name,
    mimeType: 'application/json',
    buffer: Buffer.from(content),
  })
  await button(page, 'Import 1 file').click()
  await button(page, 'Done').click()
}
