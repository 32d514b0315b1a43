import { formatMessage, type MessageValues, type Score } from '@drydock/contracts'
import { labelsIn, severityKeyOf } from '../render/index.ts'

/** Puts values into the words of one report. A missing value is empty text. */
export function wordingFor(locale: string, timeZone: string) {
  const labels = labelsIn(locale)
  const formatter = (options: Intl.DateTimeFormatOptions) => {
    const format = new Intl.DateTimeFormat(locale, { dateStyle: 'long', ...options })
    return (date: Date | null) => (date ? format.format(date) : '')
  }
  return {
    labels,
    locale,
    /** Of a database `date`, which is the same day in every time zone. */
    day: formatter({ timeZone: 'UTC' }),
    dayOfInstant: formatter({ timeZone }),
    instant: formatter({ timeZone, timeStyle: 'short' }),
    score: (score: Score | null) => (score === null ? '' : labels.severities[severityKeyOf(score)]),
    name: (stored: string) =>
      (Object.hasOwn(labels.names, stored) && labels.names[stored]) || stored,
    sentence: (key: keyof typeof labels.sentences, values: MessageValues) =>
      formatMessage(labels.sentences[key], values, locale),
  }
}
export type Wording = ReturnType<typeof wordingFor>

export const fullName = (user: Record<'firstName' | 'lastName' | 'login', string>) =>
  `${user.firstName} ${user.lastName}`.trim() || user.login
