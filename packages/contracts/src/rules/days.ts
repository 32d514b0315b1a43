/** A calendar day as `YYYY-MM-DD`. Such strings sort in date order. */
export type Day = string

const DAY_MS = 86_400_000
const formats = new Map<string, Intl.DateTimeFormat>()

function formatDay(timeZone: string, instant: Date): Day {
  let format = formats.get(timeZone)
  if (!format) {
    format = new Intl.DateTimeFormat('en', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
    })
    formats.set(timeZone, format)
  }
  const parts = Object.fromEntries(
    format.formatToParts(instant).map(({ type, value }) => [type, value]),
  )
  return `${parts.year}-${parts.month}-${parts.day}`
}

let latest: { timeZone: string; second: number; day: Day } | undefined

/** Formatting is slow, and a busy server asks about one second again and again. */
export function dayIn(timeZone: string, instant: Date): Day {
  const second = Math.floor(instant.getTime() / 1000)
  if (latest?.second !== second || latest.timeZone !== timeZone)
    latest = { timeZone, second, day: formatDay(timeZone, instant) }
  return latest.day
}

const MOST_KNOWN_DAYS = 10_000
const knownDays = new Map<number, Day>()

/** The day of a date that stands for midnight UTC, as a database `date` does. A bulk change asks about the same few. */
export function dayOf(date: Date): Day {
  let day = knownDays.get(date.getTime())
  if (day === undefined) {
    if (knownDays.size === MOST_KNOWN_DAYS) knownDays.clear()
    day = date.toISOString().slice(0, 10)
    knownDays.set(date.getTime(), day)
  }
  return day
}

export const addDays = (day: Day, days: number): Day =>
  dayOf(new Date(Date.parse(day) + days * DAY_MS))

export const daysBetween = (from: Day, to: Day) => (Date.parse(to) - Date.parse(from)) / DAY_MS

/** The instant at which it is noon on that day in the time zone. */
export function noonIn(timeZone: string, day: Day): Date {
  const noonAt = (offset = 'Z') => new Date(`${day}T12:00${offset}`)
  const zone = noonAt().toLocaleString('en', { timeZone, timeZoneName: 'longOffset' })
  return noonAt(/[+-]\d\d:\d\d/.exec(zone)?.[0])
}

export function isTimeZone(name: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone: name }))
  } catch {
    return false
  }
}
