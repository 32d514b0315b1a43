// A sentence travels as its message and values, so that each reader sees it in their own language.
import { formatMessage, type MessageValues } from './messages.ts'

export type Phrase = { message: string; values?: PhraseValues }

/** A value that is a phrase is translated too, and a list of them is joined by semicolons. */
export type PhraseValues = { [name: string]: string | number | Phrase | Phrase[] }

const hasPlaceholder = (message: string, name: string) =>
  message.includes(`{${name}}`) || message.includes(`{${name},`)

/** Keeps only the values that the message shows, so that a phrase tells no more than its sentence. */
export function phrase(message: string | Phrase, values: PhraseValues = {}): Phrase {
  if (typeof message !== 'string') return message
  const shown = Object.entries(values).filter(([name]) => hasPlaceholder(message, name))
  return shown.length > 0 ? { message, values: Object.fromEntries(shown) } : { message }
}

type Format = (message: string, values?: MessageValues) => string

export function formatPhrase({ message, values }: Phrase, format: Format): string {
  if (!values) return format(message)
  const filled = Object.entries(values).map(([name, value]): [string, string | number] => {
    if (typeof value !== 'object') return [name, value]
    const sentences = [value].flat().map((inner) => formatPhrase(inner, format))
    return [name, sentences.join('; ')]
  })
  return format(message, Object.fromEntries(filled))
}

export const inEnglish = (sentence: string | Phrase) =>
  formatPhrase(phrase(sentence), formatMessage)

/** Applies `clean` to every text in a phrase. */
export function cleanPhrase({ message, values }: Phrase, clean: (text: string) => string): Phrase {
  function cleanValue(value: PhraseValues[string]): PhraseValues[string] {
    if (typeof value === 'string') return clean(value)
    if (typeof value === 'number') return value
    return Array.isArray(value)
      ? value.map((inner) => cleanPhrase(inner, clean))
      : cleanPhrase(value, clean)
  }
  const cleaned = Object.entries(values ?? {}).map(
    ([name, value]) => [name, cleanValue(value)] as const,
  )
  return phrase(clean(message), Object.fromEntries(cleaned))
}

/** An error that a person reads. Its `message` is the English of its `phrase`. */
export class PhrasedError extends Error {
  readonly phrase: Phrase

  constructor(sentence: string | Phrase) {
    super(inEnglish(sentence))
    this.phrase = phrase(sentence)
  }
}
