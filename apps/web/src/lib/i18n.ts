import { formatMessage, type MessageValues } from '@drydock/contracts'
import { createRecogniser } from './recognise.ts'

export const ENGLISH = 'en'

/** Placeholders that hold a word of Drydock's own, and so are translated too. */
const OWN_WORDS = ['feature', 'level', 'role']

/** English texts and their translations. English itself needs none. */
let catalog = new Map<string, string>()
let recognise = createRecogniser([])
let language = ENGLISH

export function setCatalog(name: string, translations: Map<string, string>) {
  language = name
  catalog = translations
  recognise = createRecogniser(translations.keys())
}

export const currentLanguage = () => language

/** Translates an English ICU message. Every text that a person reads goes through here. */
export function t(message: string, values?: MessageValues): string {
  const translation = catalog.get(message)
  try {
    if (translation) return formatMessage(translation, values, language)
  } catch (error) {
    console.warn(`The translation of "${message}" is malformed`, error)
  }
  return formatMessage(message, values)
}

/** Translates a sentence that arrives with its values filled in: from the server, or a schema. */
export function translateSentence(sentence: string): string {
  const found = catalog.has(sentence) ? undefined : recognise(sentence)
  if (!found) return t(sentence)
  const values = Object.entries(found.values).map(([name, value]) => {
    const isOurs = typeof value === 'string' && (OWN_WORDS.includes(name) || / .* /.test(value))
    return [name, isOurs ? translateSentence(value) : value] as const
  })
  return t(found.message, Object.fromEntries(values))
}

/** For dates and numbers: the browser's own variant of the language, such as en-GB, if it has one. */
export const locale = () => navigator.languages.find((tag) => tag.startsWith(language)) ?? language
