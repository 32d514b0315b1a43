import { formatMessage, type MessageValues } from '@drydock/contracts'
import { z } from 'zod'

const LANGUAGE_KEY = 'appLanguage'
export const ENGLISH = 'en'
const RIGHT_TO_LEFT = ['ar', 'he', 'fa', 'ku']

/** English texts and their translations. English itself needs none. */
const Catalog = z.record(z.string(), z.string())

let catalog = new Map<string, string>()
let language = ENGLISH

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

/** For dates and numbers: the browser's own variant of the language, such as en-GB, if it has one. */
export const locale = () => navigator.languages.find((tag) => tag.startsWith(language)) ?? language

export const direction = () =>
  RIGHT_TO_LEFT.includes(language.split('-')[0] ?? '') ? 'rtl' : 'ltr'

/** The language that was picked in this browser, if one was. */
export const chosenLanguage = () => localStorage.getItem(LANGUAGE_KEY)

/** Texts are translated as they are drawn, so another language takes a fresh page. */
export function switchLanguage(name: string) {
  const isNew = name !== (chosenLanguage() ?? ENGLISH)
  localStorage.setItem(LANGUAGE_KEY, name)
  if (isNew) window.location.reload()
}

/** Loads the stored language before the first screen is drawn. If that fails, English stays. */
export async function loadLanguage() {
  const wanted = chosenLanguage() ?? ENGLISH
  try {
    if (wanted !== ENGLISH) {
      const response = await fetch(`/ext/languages/${encodeURIComponent(wanted)}.json`)
      catalog = new Map(Object.entries(Catalog.parse(await response.json())))
      language = Intl.getCanonicalLocales(wanted)[0] ?? ENGLISH
    }
  } catch (error) {
    console.warn(`The language ${wanted} could not be loaded`, error)
  }
  document.documentElement.lang = language
  document.documentElement.dir = direction()
}
