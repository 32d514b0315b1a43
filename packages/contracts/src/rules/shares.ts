/** A share in whole percent. It is 100% only for all, and 0% only for none: so rounded down, or "<1%". */
export function formatShare(part: number, whole: number, locale = 'en'): string {
  const written = (percent: number) => (percent / 100).toLocaleString(locale, { style: 'percent' })
  if (part <= 0 || whole <= 0) return written(0)
  const percent = Math.floor((100 * part) / whole)
  if (percent === 0) return `<${written(1)}`
  return written(part < whole ? Math.min(percent, 99) : percent)
}
