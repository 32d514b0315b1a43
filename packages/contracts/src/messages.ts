import { IntlMessageFormat } from 'intl-messageformat'

export type MessageValues = Record<string, string | number>

const compiled = new Map<string, IntlMessageFormat>()

/** Fills in an ICU message, such as `{count, plural, one {# issue} other {# issues}}`. */
export function formatMessage(message: string, values?: MessageValues, locale = 'en'): string {
  if (!values) return message
  const key = `${locale}\n${message}`
  let format = compiled.get(key)
  if (!format) {
    format = new IntlMessageFormat(message, locale, undefined, { ignoreTag: true })
    compiled.set(key, format)
  }
  return String(format.format(values))
}
