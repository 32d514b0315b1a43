// Distinguished names (RFC 4514) and search filters (RFC 4515).

/** One `type=value`, and the separator after it. */
const DN_PART = /\s*([a-z][a-z\d-]*|\d+(?:\.\d+)+)\s*=((?:[^\\,+";<>]|\\[^])+)([,+]|$)/giy

/** Turns runs of `\c3\a9` into the text that their bytes spell. */
const decodeBytes = (escapes: string) =>
  new TextDecoder().decode(
    Uint8Array.from(escapes.split('\\').slice(1), (hex) => Number.parseInt(hex, 16)),
  )

const comparableValue = (escaped: string) =>
  escaped
    .replace(/((?:\\[\da-f]{2})+)|\\([^])/gi, (_, bytes?: string, character?: string) =>
      bytes ? decodeBytes(bytes) : (character ?? ''),
    )
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim()

const withoutSeparators = (value: string) => value.replace(/[%,+=:]/g, encodeURIComponent)

/**
 * A form of a DN that is equal for all its spellings, or undefined if it is no DN. Values ignore
 * case and spacing, as those of the naming attributes in use (cn, ou, dc, o, uid) do.
 */
export function comparableDn(dn: string): string | undefined {
  const rdns: string[] = []
  let parts: string[] = []
  for (const [, type = '', escaped = '', separator] of dn.matchAll(DN_PART)) {
    const value = comparableValue(escaped)
    if (value === '') return undefined
    parts.push(`${type.toLowerCase()}=${withoutSeparators(value)}`)
    if (separator === '+') continue
    rdns.push(parts.toSorted().join('+'))
    if (separator === '') return rdns.join(',')
    parts = []
  }
  return undefined
}

export const isDn = (text: string) => comparableDn(text) !== undefined

const ATTRIBUTE = '[a-z][a-z\\d-]*'
const MATCHING_RULE = ':[a-z\\d.-]+'
const COMPARISON = new RegExp(
  `\\((?:${ATTRIBUTE}(?:[~<>]|(?::dn)?(?:${MATCHING_RULE})?:)?|(?::dn)?${MATCHING_RULE}:)` +
    '=(?:[^()\\\\]|\\\\[\\da-f]{2})+\\)',
  'gi',
)

/** Stands for a part that has been checked. No valid filter holds it. */
const CHECKED = '()'
const COMBINATION = /\((?:[&|](?:\(\))+|!\(\))\)/g

/** The outer parentheses may be left out. */
export function isLdapFilter(filter: string): boolean {
  if (filter.includes(CHECKED)) return false
  let rest = (filter.startsWith('(') ? filter : `(${filter})`).replace(COMPARISON, CHECKED)
  for (let before = ''; before !== rest;) {
    before = rest
    rest = rest.replace(COMBINATION, CHECKED)
  }
  return filter !== '' && rest === CHECKED
}

/** Spells out escaped non-ASCII text in a filter, and leaves the escapes that have a meaning. */
export const decodeFilterText = (filter: string) =>
  filter.replace(/(?:\\[89a-f][\da-f])+/gi, decodeBytes)
