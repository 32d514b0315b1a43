import { formatMessage, type MessageValues } from '@drydock/contracts'
import type { Services } from './context.ts'
import { readCatalog } from './ext/catalogs.ts'

export type Translate = (message: string, values?: MessageValues) => string

/** Translates English ICU messages with the web app's catalogue. What it lacks stays English. */
export async function translatorFor(services: Services, language: string): Promise<Translate> {
  const catalog = (await readCatalog(services, language)) ?? {}
  return (message, values) => {
    const translation = Object.hasOwn(catalog, message) && catalog[message]
    try {
      if (translation) return formatMessage(translation, values, language)
    } catch (err) {
      services.log.warn({ err, language, message }, 'A translation is malformed')
    }
    return formatMessage(message, values)
  }
}
