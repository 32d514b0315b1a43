// A failure or a warning is stored in English, with its phrase in a column beside it.
import { cleanPhrase, formatMessage, formatPhrase, phrase, Phrase } from '@drydock/contracts'
import { storable } from './storable.ts'

const LONGEST_JSON = 20_000

export const storablePhrase = (sentence: string | Phrase) => cleanPhrase(phrase(sentence), storable)

function phraseSaying(sentence: string, candidate: unknown): Phrase | undefined {
  if (!candidate || JSON.stringify(candidate).length > LONGEST_JSON) return undefined
  const found = storablePhrase(Phrase.parse(candidate))
  const english = formatPhrase(found, (message, values) => {
    const part = formatMessage(message, values)
    // Nested placeholders multiply, so stop at the first part that is too long.
    if (part.length > sentence.length) throw new Error('The phrase outgrows its sentence')
    return part
  })
  return english === sentence ? found : undefined
}

/**
 * The phrase that was stored or sent beside a sentence, if it says the same. Otherwise the sentence
 * is its own message: 0.1.0 gave no phrases, and another instance may send anything.
 */
export function phraseBeside(sentence: string, candidate: unknown): Phrase
export function phraseBeside(sentence: string | null, candidate: unknown): Phrase | null
export function phraseBeside(sentence: string | null, candidate: unknown): Phrase | null {
  if (sentence === null) return null
  try {
    return phraseSaying(sentence, candidate) ?? phrase(sentence)
  } catch {
    return phrase(sentence)
  }
}

/** For a row's `error` and `errorPhrase`. */
export function errorColumns(failure: string | Phrase) {
  const errorPhrase = storablePhrase(failure)
  return { error: formatPhrase(errorPhrase, formatMessage), errorPhrase }
}

/** For a reply's `error` and `errorPhrase`. */
export function presentError(row: { error: string | null; errorPhrase: unknown } | null) {
  const error = row?.error ?? null
  return { error, errorPhrase: phraseBeside(error, row?.errorPhrase) }
}
