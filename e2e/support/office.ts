import { execFile, spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'

const run = promisify(execFile)

/** In CI the tests run regardless, so that a missing program fails them. */
export function canReadDocuments() {
  const missing = ['soffice', 'pdftotext'].filter(
    (name) => spawnSync('sh', ['-c', `command -v ${name}`]).status !== 0,
  )
  if (missing.length === 0 || process.env.CI) return true
  process.stderr.write(
    `Skipped the tests that read reports: no ${missing.join(' or ')} (Debian packages libreoffice-writer and poppler-utils).\n`,
  )
  return false
}

/** Has LibreOffice open the files, and save each in `folder` in another format. */
export const convert = (paths, format, folder) =>
  run('soffice', [
    `-env:UserInstallation=${pathToFileURL(join(folder, 'profile')).href}`,
    '--headless',
    '--convert-to',
    format,
    '--outdir',
    folder,
    ...paths,
  ])

/** The text of each page of a PDF, on one line. */
export async function pagesOf(path) {
  const { stdout } = await run('pdftotext', ['-layout', path, '-'])
  return stdout
    .split('\f')
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, ' '))
}
