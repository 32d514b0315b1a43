// The pieces of Jira's wiki markup.
import { untranslated } from '@drydock/contracts'

/** These are common in code and in CVSS vectors, and would become pictures. */
const EMOTICONS = /\((?:[xyni/?]|on|off|flag|flagoff)\)|:[()]|;\)|:[DP]\b/g

/** Escapes text, so that Jira makes no macro, link, image or mention of it. */
export const literal = (text: string) =>
  text
    .replace(/&(?=#?\w+;)/g, '&amp;')
    .replace(/[\\{}[\]|!*_^~+]|\?(?=\?)|(?<![\p{L}\p{N}])-|^[ \t]*#/gmu, (mark) =>
      // A doubled backslash would be a line break.
      mark === '\\' ? '&#92;' : `${mark.slice(0, -1)}\\${mark.slice(-1)}`,
    )
    .replace(EMOTICONS, '\\$&')
    .replace(/^([ \t]*(?:h[1-6]|bq))\./gm, '$1&#46;')

export function link(label: string, address: string): string {
  if (!/^(https?:\/\/|mailto:)/i.test(address)) return label
  const target = address.replace(/[\s[\]{}|\\]/g, encodeURIComponent)
  return label && label !== literal(address) ? `[${label}|${target}]` : `[${target}]`
}

/** Data Center shows an error for a language that it does not know. */
const LANGUAGES = new Set(
  'bash c cpp css go groovy html java javascript js json perl php python ruby scala sh sql swift xml yaml'.split(
    ' ',
  ),
)

const ZERO_WIDTH_SPACE = '\u200b'

export function codeBlock(code: string, language = ''): string {
  if (LANGUAGES.has(language) && !/\{code/i.test(code)) return `{code:${language}}\n${code}\n{code}`
  // Nothing can be escaped in here, and the macro's own name would end it.
  return `{noformat}\n${code.replace(/\{(?=noformat)/gi, `{${ZERO_WIDTH_SPACE}`)}\n{noformat}`
}

/** At most `max` UTF-16 units, without half a character at its end. */
export const cutText = (text: string, max: number) =>
  text.length <= max ? text : `${text.slice(0, max - 1).replace(/[\ud800-\udbff]$/, '')}…`

const CUT_NOTE = untranslated('\n\n_Cut to fit. The whole text is in Drydock._')

/** Cuts markup to a length, and closes the block of code that the cut fell in. */
export function cutMarkup(markup: string, max: number): string {
  if (markup.length <= max) return markup
  const kept = cutText(markup, max - CUT_NOTE.length - '\n{noformat}'.length)
  let open: string | undefined
  for (const [, macro] of kept.matchAll(/^\{(code|noformat)(?::\w+)?\}$/gm)) {
    if (!open) open = macro
    else if (open === macro) open = undefined
  }
  return `${kept}${open ? `\n{${open}}` : ''}${CUT_NOTE}`
}
