import { placeholdersOf } from '../../packages/contracts/src/messages.ts'

function placeholderList(message) {
  try {
    return placeholdersOf(message).toSorted().join(', ')
  } catch {
    return 'not an ICU message'
  }
}

/** What is wrong with a catalogue, given the English texts that it must translate. */
export function problemsOf(catalogue, texts) {
  const unused = Object.keys(catalogue).filter((text) => !texts.includes(text))
  const missing = texts.filter((text) => !catalogue[text])
  const mismatched = texts.filter(
    (text) => catalogue[text] && placeholderList(catalogue[text]) !== placeholderList(text),
  )
  return [
    ...unused.map((text) => `unused: ${text}`),
    ...missing.map((text) => `missing: ${text}`),
    ...mismatched.map((text) => `other placeholders than the English: ${text}`),
  ]
}
