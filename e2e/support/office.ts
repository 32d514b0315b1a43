import { execFile, spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { PEERS_FOLDER } from './peers.ts'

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

const VALIDATOR = join(PEERS_FOLDER, 'ooxml', 'node_modules')

export function canValidateDocuments() {
  if (existsSync(VALIDATOR) || process.env.CI) return true
  process.stderr.write('Skipped the validation of Word files: run .ci/install-peers.\n')
  return false
}

/** What Microsoft's Open XML SDK finds wrong with a Word file. */
export async function problemsOf(file) {
  const { default: validate } = await import(
    createRequire(VALIDATOR).resolve('@ooxml-tools/validate')
  )
  return validate(file, 'docx')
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
