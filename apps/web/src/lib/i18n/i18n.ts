import { formatMessage, formatPhrase, type MessageValues, type Phrase } from '@drydock/contracts'

export const ENGLISH = 'en'

/** English texts and their translations. English itself needs none. */
let catalog = new Map<string, string>()
let language = ENGLISH

export function setCatalog(name: string, translations: Map<string, string>) {
  language = name
  catalog = translations
}

export const currentLanguage = () => language

/** Keeps right-to-left text, such as an Arabic date, in its own order among Latin words. */
export const isolated = (text: string) =>
  /[\u0590-\u08ff\u200f]/.test(text) ? `\u2067${text}\u2069` : text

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

/** Translates a sentence that comes from the server, or from a schema. */
export const translatePhrase = (sentence: Phrase) => formatPhrase(sentence, t)

/** For dates and numbers: the browser's own variant of the language, such as en-GB, if it has one. */
export const locale = () => navigator.languages.find((tag) => tag.startsWith(language)) ?? language
