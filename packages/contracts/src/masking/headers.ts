// Credentials in HTTP headers: in the head of a message, and wherever else a header is quoted.
import {
  HIDDEN,
  isCredential,
  isWorthHiding,
  looksLikePassword,
  looksRandom,
  mayNameCredential,
} from './names.ts'
import { readAt, rewriteAfter } from './rewrite.ts'

const SCHEME = /^(AWS4-HMAC-SHA256|ApiKey|Basic|Bearer|Digest|Negotiate|NTLM|OAuth|Token) +/i

const maskCookie = (pair: string) =>
  pair.replace(/=(.*)/s, (whole, value: string) => (isWorthHiding(value) ? `=${HIDDEN}` : whole))

/** Keeps what helps a reader and opens nothing: a scheme, the cookies' names, and their attributes. */
export function maskHeaderValue(name: string, value: string): string {
  if (/^(set-)?cookie2?$/i.test(name)) {
    if (!value.includes('=')) return looksRandom(value) ? HIDDEN : value
    const isSet = /^set/i.test(name)
    const pairs = value.split(';')
    return pairs.map((pair, index) => (isSet && index > 0 ? pair : maskCookie(pair))).join(';')
  }
  const scheme = SCHEME.exec(value)?.[0] ?? ''
  return isCredential(name, value.slice(scheme.length)) ? scheme + HIDDEN : value
}

export function splitMessage(message: string): [head: string, rest: string] {
  const end = message.search(/\r?\n\r?\n/)
  return end === -1 ? [message, ''] : [message.slice(0, end), message.slice(end)]
}

/** With the lines that continue it, which are indented and hold no header of their own. */
const HEAD_LINE = /^([\w-]+)(:[ \t]*)([^\r\n]*(?:\r?\n[ \t]+[^\s:][^\r\n:]*$)*)/gm

/** Markdown may make the name bold, and the value code. */
const NAME_AND_COLON = /(?<![\w./-])([\w.-]{1,80})(?:\*\*)?:(?:\*\*)?[ \t]*`?/g

/** A shell writes a quote inside quotes as '\''. */
const TO_CLOSING_QUOTE: Record<string, RegExp> = {
  "'": /(?:'\\''|[^'\r\n])*/y,
  '"': /(?:\\.|[^"\\\r\n])*/y,
  '`': /[^`\r\n]*/y,
}
const TO_LINE_END = /[^\r\n]*/y
/** YAML's `|` and `>`, with the indented lines that follow. */
const BLOCK = /[|>][+-]?\r?\n([ \t]+).*(?:\r?\n\1.*)*/y
const COOKIES = /(?:[^\s;]+; ?)*[^\s;]*/y
const SCHEME_AND_WORD = /(?:(?:Basic|Bearer|Token) )?[^\s,;"'`]{0,8000}/iy

const LINE_START = /(?<=^[ \t]{0,40}(?:[<>*-] )?(?:\*\*)?)/my
const SENTENCE = /^[\p{L}-]{1,15}[,;:]? \p{L}{1,15}(?![\w=+/-])/u

/** The end of such a name. It rules out most text in one quick pass. */
const HEADER_HINT = /(cookie|tion|apikey|-[a-z\d]{1,80})\*{0,2}:/i

const isHeaderName = (name: string) =>
  /^(cookie|authorization|authentication|apikey)$|^[a-z\d]+(-[a-z\d]+)+$/i.test(name)

/** Where a value ends depends on what stands around its name. */
function valueAfter(text: string, { 0: lead, 1: name = '', index }: RegExpExecArray): string {
  const read = (pattern: RegExp) => readAt(pattern, text, index + lead.length)?.trimEnd() ?? ''
  const quoted = TO_CLOSING_QUOTE[lead.endsWith('`') ? '`' : text.charAt(index - 1)]
  const startsLine = readAt(LINE_START, text, index) !== undefined
  const isSure = isHeaderName(name) || (/\s`?$/.test(lead) && (quoted !== undefined || startsLine))
  if (!isSure) {
    const value = read(SCHEME_AND_WORD)
    return looksLikePassword(value) ? value : ''
  }
  if (quoted) return read(quoted)
  if (startsLine) return read(BLOCK) || read(TO_LINE_END)
  return read(/cookie$/i.test(name) ? COOKIES : SCHEME_AND_WORD)
}

/** Masks `Name: value` in free text, for the names that `applies` accepts. A sentence is no value. */
export function maskColonValues(text: string, applies: (name: string) => boolean): string {
  return rewriteAfter(text, NAME_AND_COLON, (match, start) => {
    const [lead, name = ''] = match
    if (!applies(name) || !mayNameCredential(name)) return undefined
    // The backtick closes a code span that holds only the name.
    if (lead.endsWith('`') && text.charAt(match.index - 1) === '`') return undefined
    const following = text.slice(start, start + 40)
    if (/^["'{[<]/.test(following) || (SENTENCE.test(following) && !SCHEME.test(following)))
      return undefined
    const value = valueAfter(text, match)
    return { old: value, new: maskHeaderValue(name, value) }
  })
}

/** For text that may quote headers, such as a scanner's output or a curl command. */
export const maskHeaderLines = (text: string) =>
  text.includes(':') && HEADER_HINT.test(text) ? maskColonValues(text, isHeaderName) : text

/** For an HTTP message. Its address and its body stay, but for headers that the body echoes. */
export function maskCredentialHeaders(message: string): string {
  const [head, rest] = splitMessage(message)
  const masked = head.replace(
    HEAD_LINE,
    (_, name: string, colon: string, value: string) => name + colon + maskHeaderValue(name, value),
  )
  return maskHeaderLines(masked + rest)
}

/** The random parts of a message's credential headers, to be found again where they are echoed. */
export const credentialHeaderValues = (message: string) =>
  [...splitMessage(message)[0].matchAll(HEAD_LINE)]
    .filter(([, name = '', , value = '']) => maskHeaderValue(name, value) !== value)
    .flatMap(({ 3: value = '' }) => value.split(/[\s;,"]+/))
    .map((part) => part.replace(/^[\w.-]+=(?=[^=])/, ''))
    .filter(looksRandom)
