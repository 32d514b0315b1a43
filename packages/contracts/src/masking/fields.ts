// Credentials in named fields: queries, forms, JSON, XML, HTML and settings.
import { HIDDEN, isCredential, isCredentialName, maskValue, mayNameCredential } from './names.ts'
import { readAt, rewriteAfter, type Rewrite } from './rewrite.ts'

/** The name may be percent-encoded, in brackets or in quotes, and those may be escaped. */
const NAME_AND_SIGN =
  /(?:%[\da-f]{2}|(?<![\w.%-]))([\w.-]{1,80})(?:\]|%5D)?([\\`^]{0,3}["']|&quot;|%22)?\]?([ \t]{0,20}(?:={1,3}>?|:=?|%3[AD])\s{0,40})/gi

/** With the escaped quotes of JSON, PowerShell and cmd. An unclosed one runs to the end of its line. */
const QUOTED: [quote: string, content: RegExp][] = [
  ['"', /(?:\\.|[^"\\\r\n])*/y],
  ["'", /(?:\\.|[^'\\\r\n])*/y],
  ['\\"', /(?:(?!\\").)*/y],
  ['`"', /(?:(?!`").)*/y],
  ['^\\^"', /(?:(?!\^\\\^").)*/y],
  ['`', /[^`\s]{1,500}(?=`)/y],
  ['&quot;', /(?:(?!&quot;).)*/y],
  ['%22', /(?:(?!%22)\S)*/y],
]

const BARE = /(?:\\\[|[^\s&"`<>;'\\]|;(?![\w ]{1,30}=|\s)|'(?![\s,)]|$)|\\(?![&"]))*/y
const ENCODED = /(?:(?!%26)[^\s&"'`<>])*/iy
const NUMBER = /-?\d+/y
const SETTING = /[^\s(){}[\];,]{1,2000}(?=[ \t]*$|[ \t]+#)/my
const ENVIRONMENT_LINE = /^[A-Z][A-Z\d_]*=/my
const WORD = /\S*/y
const CODE_EXPRESSION = /^[a-z_]+(\.[a-z_]+)+[([]/i

const JSON_TOKEN = /"(?:\\.|[^"\\])*(?:"(\s*:)?|$)|[[\]{}]/g

/** Masks every text inside a JSON list or object, and keeps its keys. */
function maskNested(text: string, start: number): Rewrite {
  let depth = 0
  let end = text.length
  JSON_TOKEN.lastIndex = start
  for (let token = JSON_TOKEN.exec(text); token; token = JSON_TOKEN.exec(text)) {
    if ('[{'.includes(token[0])) depth++
    else if (']}'.includes(token[0]) && --depth === 0) {
      end = JSON_TOKEN.lastIndex
      break
    }
  }
  const old = text.slice(start, end)
  const isValue = (token: string, key?: string) => token.length > 2 && !key
  return {
    old,
    new: old.replace(JSON_TOKEN, (token, key?: string) =>
      isValue(token, key) ? `"${HIDDEN}"` : token,
    ),
  }
}

/** Punctuation at the end belongs to the sentence or the Markdown around it. */
function withoutPunctuation(value: string): string {
  let end = value.length
  while (end > 0 && '.,)*'.includes(value.charAt(end - 1))) end--
  return value.slice(0, end)
}

function maskField(text: string, match: RegExpExecArray, start: number): Rewrite | undefined {
  const [, name = '', nameQuote, sign = ''] = match
  if (!mayNameCredential(name)) return undefined
  const masked = (value = '', quote = '') =>
    isCredential(name, value) ? { old: quote + value, new: quote + HIDDEN } : undefined

  const [quote, content] = QUOTED.find(([mark]) => text.startsWith(mark, start)) ?? []
  if (quote && content) {
    // In `"token=" + value`, the quote closes the text that holds the name.
    const isClosing =
      !nameQuote &&
      text
        .slice(Math.max(0, match.index - 2), match.index)
        .replace(/[?&]$/, '')
        .endsWith(quote)
    return isClosing ? undefined : masked(readAt(content, text, start + quote.length), quote)
  }
  if (nameQuote && sign.includes(':')) {
    if (/[[{]/.test(text.charAt(start)) && isCredentialName(name)) return maskNested(text, start)
    const number = readAt(NUMBER, text, start) ?? ''
    return masked(number) && { old: number, new: nameQuote + HIDDEN + nameQuote }
  }
  if (/^%3D$/i.test(sign)) return masked(readAt(ENCODED, text, start))
  if (/^[ \t]*=[ \t]+$/.test(sign)) return masked(readAt(SETTING, text, start))
  if (sign !== '=') return undefined
  const isVariable = readAt(ENVIRONMENT_LINE, text, match.index) !== undefined
  const value = withoutPunctuation(readAt(isVariable ? WORD : BARE, text, start) ?? '')
  // A value that stays is passed over whole, so that it is read only once.
  return (!CODE_EXPRESSION.test(value) && masked(value)) || { old: value, new: value }
}

/** Each gives the text before the value, the name inside that, and the value. */
const ENCLOSED = [
  // <password>value</password>
  /(<(?:\w{1,30}:)?([\w.-]{1,80})(?:\s[^<>]{0,200})?>(?:<!\[CDATA\[)?)([^<\]]+\]?)(?=\]\]>|<\/)/g,
  // <input name="password" value="value">, and {"name": "password", "value": "value"}
  /(\b(?:name|key)"?\s?[=:]\s?["']([\w.[\]-]{1,80})["'][^<>{}]{0,200}?\b(?:value|content)"?\s?[=:]\s?["'])([^"'\r\n]*)/gi,
  // A part of a multipart form.
  /(; name="([\w.[\]-]{1,80})"(?:\r?\n[\w-]{1,40}:[^\r\n]{0,200}){0,3}\r?\n\r?\n)([^\r\n]*)/g,
  // - name: PASSWORD, and on the next line, value: value
  /(\bname: ([\w.-]{1,80})\r?\n {1,40}value: ["']?)([^"'\r\n]*)/g,
  // define('PASSWORD', 'value')
  /(\(\s?["']([\w.-]{1,80})["'],\s?["'])([^"'\r\n]*)/g,
  // --password "value", and -Password value
  /(\s--?([a-z][\w-]{2,80}) ["'])([^"'\r\n]*)/gi,
  /(\s--?([a-z][\w-]{2,80}) )(?![a-z]+[,.]? [a-z]|(?:option|flag|switch|argument)\b)([^\s"'-][^\s"']*)/gi,
  // | Password | value |, where the value is no heading
  /^(\| {0,40}([\w -]{1,40}?) {0,40}\| {0,40})([^\s|]{0,200}[\d!@#$%][^\s|]{0,200})(?= *\|$)/gm,
]

/** <input value="value" name="password"> */
const VALUE_BEFORE_NAME =
  /(?<=\b(?:value|content)=["'])[^"'<>]+(?=["'][^<>]{0,200}?\bname=["']([\w.[\]-]{1,80})["'])/gi

export function maskFields(text: string): string {
  let masked = rewriteAfter(text, NAME_AND_SIGN, (match, end) => maskField(text, match, end))
  for (const pattern of ENCLOSED) {
    masked = masked.replace(
      pattern,
      (_, lead: string, name: string, value: string) => lead + maskValue(name, value),
    )
  }
  return masked.replace(VALUE_BEFORE_NAME, (value, name: string) => maskValue(name, value))
}

const FORM_BODY = /^\s*[\w.%[\]-]+=[^\r\n]*\s*$/

/** In a form, only `&` ends a value, even if its spaces and quotes were sent unencoded. */
export const maskFormBody = (body: string) =>
  FORM_BODY.test(body)
    ? body.replace(
        /(?<=^\s{0,4}|&)([\w.%[\]-]+)=([^&\r\n]*)/g,
        (_, name: string, value: string) => `${name}=${maskValue(name, value)}`,
      )
    : body
