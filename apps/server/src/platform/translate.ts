import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { formatMessage, LANGUAGE_TAG, type MessageValues } from '@drydock/contracts'
import { z } from 'zod'
import type { Services } from './context.ts'
import { errorCode } from './errors.ts'

export type Translate = (message: string, values?: MessageValues) => string

const Catalog = z.record(z.string(), z.string())

async function readCatalog({ config, log }: Services, language: string) {
  if (language === 'en' || !LANGUAGE_TAG.test(language)) return {}
  try {
    const text = await readFile(
      join(config.dataDir, 'ext', 'languages', `${language}.json`),
      'utf8',
    )
    return Catalog.parse(JSON.parse(text.replace(/^\ufeff/, '')))
  } catch (err) {
    if (errorCode(err) !== 'ENOENT') log.warn({ err, language }, 'A language could not be read')
    return {}
  }
}

/** Translates English ICU messages with the web app's catalogue. What it lacks stays English. */
export async function translatorFor(services: Services, language: string): Promise<Translate> {
  const catalog = new Map(Object.entries<string>(await readCatalog(services, language)))
  return (message, values) => {
    const translation = catalog.get(message)
    try {
      if (translation) return formatMessage(translation, values, language)
    } catch (err) {
      services.log.warn({ err, language, message }, 'A translation is malformed')
    }
    return formatMessage(message, values)
  }
}
