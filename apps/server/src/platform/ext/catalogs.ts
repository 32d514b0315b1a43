import { readdir, readFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { LANGUAGE_TAG } from '@drydock/contracts'
import { z } from 'zod'
import { paths } from '../paths.ts'
import { readExtFile, type ExtSource } from './read.ts'

const Catalog = z.record(z.string(), z.string())
type Catalog = z.output<typeof Catalog>

async function languagesIn(folder: string) {
  const files = await readdir(folder).catch(() => [])
  return files
    .filter((file) => file.endsWith('.json'))
    .map((file) => basename(file, '.json'))
    .filter((tag) => LANGUAGE_TAG.test(tag))
    .toSorted()
}

/** The built-in languages but English, then those for which the operator has put a file. */
export const catalogLanguages = async ({ config }: ExtSource) => [
  ...(await languagesIn(paths.languages)),
  ...(await languagesIn(join(config.dataDir, 'ext', 'languages'))),
]

const builtIn = new Map<string, Catalog>()

async function builtInCatalog(language: string) {
  if (!builtIn.has(language) && (await languagesIn(paths.languages)).includes(language)) {
    const text = await readFile(join(paths.languages, `${language}.json`), 'utf8')
    builtIn.set(language, Catalog.parse(JSON.parse(text)))
  }
  return builtIn.get(language)
}

/** English texts and their translations: the operator's over the built-in ones. */
export async function readCatalog(source: ExtSource, language: string) {
  if (language === 'en' || !LANGUAGE_TAG.test(language)) return undefined
  const ours = await builtInCatalog(language.split('-')[0] ?? language)
  const theirs = await readExtFile(source, `languages/${language}.json`, Catalog)
  return theirs ? { ...ours, ...theirs } : ours
}
