const escapeRegExp = (text: string) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')

/**
 * Splits text around its mentions of these logins: the odd parts are the `@login`s. Neither an
 * e-mail address nor the start of a longer login is a mention.
 */
export function splitAtMentions(text: string, logins: string[]): string[] {
  if (logins.length === 0) return [text]
  const longestFirst = logins.toSorted((a, b) => b.length - a.length).map(escapeRegExp)
  const letter = String.raw`[\p{L}\p{N}_]`
  return text.split(
    new RegExp(`(?<!${letter})(@(?:${longestFirst.join('|')}))(?![.@-]?${letter})`, 'iu'),
  )
}
