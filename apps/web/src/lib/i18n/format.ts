import { dayIn, daysBetween, formatShare as formatShareIn, type Day } from '@drydock/contracts'
import { isolated, locale, t } from './i18n.ts'

export const formatNumber = (value: number) => value.toLocaleString(locale())

export const formatShare = (part: number, whole: number) => formatShareIn(part, whole, locale())

export const formatDate = (date: Date | string, options: Intl.DateTimeFormatOptions) =>
  isolated(new Date(date).toLocaleString(locale(), options))

/** A day has no time zone: it is the same day for every reader. */
export const formatDay = (day: Day) => formatDate(day, { dateStyle: 'medium', timeZone: 'UTC' })

export const formatPeriod = (first: Day, last: Day) =>
  isolated(`${formatDay(first)} – ${formatDay(last)}`)

export const formatInstant = (instant: string) =>
  formatDate(instant, { dateStyle: 'medium', timeStyle: 'short' })

const localDayOf = (date: Date) => dayIn(new Intl.DateTimeFormat().resolvedOptions().timeZone, date)

export const today = () => localDayOf(new Date())

/** The time today, "Yesterday" with the time, the weekday within a week, and otherwise the date. */
export function formatRecent(instant: string, now = new Date()): string {
  const date = new Date(instant)
  const daysAgo = daysBetween(localDayOf(date), localDayOf(now))
  const time = formatDate(date, { timeStyle: 'short' })
  if (daysAgo <= 0) return time
  if (daysAgo === 1) return t('Yesterday, {time}', { time })
  if (daysAgo <= 6) return formatDate(date, { weekday: 'long' })
  const year = date.getFullYear() === now.getFullYear() ? undefined : 'numeric'
  return formatDate(date, { month: 'short', day: 'numeric', year })
}

/** The reader's day of an instant. */
export const formatDayOf = (instant: string) => formatDay(localDayOf(new Date(instant)))
