// Which language this browser shows, and in which direction.
import { currentLanguage, ENGLISH, setCatalog } from './i18n.ts'

const LANGUAGE_KEY = 'appLanguage'
const DIRECTION_KEY = 'appDirection'
const RIGHT_TO_LEFT = ['ar', 'he', 'fa', 'ku', 'ckb', 'ur']

const ownDirection = () =>
  RIGHT_TO_LEFT.includes(currentLanguage().split('-')[0] ?? '') ? 'rtl' : 'ltr'

export function direction() {
  const chosen = localStorage.getItem(DIRECTION_KEY)
  return chosen === 'rtl' || chosen === 'ltr' ? chosen : ownDirection()
}

export function flipDirection() {
  const next = direction() === 'rtl' ? 'ltr' : 'rtl'
  if (next === ownDirection()) localStorage.removeItem(DIRECTION_KEY)
  else localStorage.setItem(DIRECTION_KEY, next)
  window.location.reload()
}

/** The language that was picked in this browser, if one was. */
export const chosenLanguage = () => localStorage.getItem(LANGUAGE_KEY)

/** Texts are translated as they are drawn, so another language takes a fresh page. */
export function switchLanguage(name: string) {
  const isNew = name !== (chosenLanguage() ?? ENGLISH)
  localStorage.setItem(LANGUAGE_KEY, name)
  if (!isNew) return
  localStorage.removeItem(DIRECTION_KEY)
  window.location.reload()
}

async function fetchCatalog(name: string) {
  const response = await fetch(`/ext/languages/${encodeURIComponent(name)}.json`)
  if (!response.ok) throw new Error(`The server answered ${response.status}`)
  const entries = Object.entries((await response.json()) as Record<string, unknown>)
  return new Map(entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string'))
}

/** Loads the stored language before the first screen is drawn. If that fails, English stays. */
export async function loadLanguage() {
  const wanted = chosenLanguage() ?? ENGLISH
  try {
    if (wanted !== ENGLISH)
      setCatalog(Intl.getCanonicalLocales(wanted)[0] ?? ENGLISH, await fetchCatalog(wanted))
  } catch (error) {
    console.warn(`The language ${wanted} could not be loaded`, error)
  }
  document.documentElement.lang = currentLanguage()
  document.documentElement.dir = direction()
}
