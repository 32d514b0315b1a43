import { IntlMessageFormat } from 'intl-messageformat'

export type MessageValues = Record<string, string | number>
export type MessagePart = ReturnType<IntlMessageFormat['getAst']>[number]

const compile = (message: string, locale = 'en') =>
  new IntlMessageFormat(message, locale, undefined, { ignoreTag: true })

const compiled = new Map<string, IntlMessageFormat>()
/** A connected instance can send messages of its own. */
const MOST_COMPILED = 5_000

/** Fills in an ICU message, such as `{count, plural, one {# issue} other {# issues}}`. */
export function formatMessage(message: string, values?: MessageValues, locale = 'en'): string {
  if (!values) return message
  const key = `${locale}\n${message}`
  let format = compiled.get(key)
  if (!format) {
    format = compile(message, locale)
    if (compiled.size >= MOST_COMPILED) compiled.clear()
    compiled.set(key, format)
  }
  return String(format.format(values))
}

/** Puts a word into the catalogues, to be translated where it is shown. Sentences need no mark. */
export const translatable = <const Text extends string>(text: Text) => text

/** Keeps a sentence that no person reads in the interface out of the catalogues. */
export const untranslated = <const Text extends string>(text: Text) => text

export const partsOf = (message: string): MessagePart[] => compile(message).getAst()

// The parser's own names for the kinds of part are not exported by its wrapper.
export const isLiteral = (part: MessagePart) => Number(part.type) === 0

function namesIn(part: MessagePart): string[] {
  if (isLiteral(part) || !('value' in part)) return []
  const choices = 'options' in part ? Object.values(part.options) : []
  return [part.value, ...choices.flatMap(({ value }) => value.flatMap(namesIn))]
}

export const placeholdersOf = (message: string) => [...new Set(partsOf(message).flatMap(namesIn))]
