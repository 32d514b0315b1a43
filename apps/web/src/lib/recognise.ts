// The API speaks English, and what it stored may be read in any language. So a finished sentence
// is traced back to the message that it was made from.
import { isLiteral, partsOf, type MessagePart, type MessageValues } from '@drydock/contracts'

/** A message with fewer letters of its own would match other sentences by chance. */
const MIN_LETTERS = 5
const MAX_LENGTH = 2_000
const NUMBER = String.raw`(-?\d[\d,]*(?:\.\d+)?)`

interface Slot {
  name: string
  isNumber?: boolean
  /** The value that leads to this branch of a plural or select. */
  fixed?: string | number
}

interface Pattern {
  message: string
  regex: RegExp
  /** One for each group of the regex. */
  slots: Slot[]
  letters: number
}

function patternOf(message: string): Pattern {
  const slots: Slot[] = []
  let letters = 0

  function branchValue(branch: string, isPlural: boolean) {
    if (!isPlural) return branch
    return branch.startsWith('=') ? Number(branch.slice(1)) : branch === 'one' ? 1 : 2
  }

  function sourceOf(part: MessagePart, counted = ''): string {
    if (!('value' in part)) {
      slots.push({ name: counted, isNumber: true })
      return NUMBER
    }
    if (isLiteral(part)) {
      letters += part.value.replace(/\P{L}/gu, '').length
      return part.value.replace(/[\\^$.*+?()[\]{}|]/g, String.raw`\$&`)
    }
    if (!('options' in part)) {
      const isNumber = 'style' in part
      slots.push({ name: part.value, isNumber })
      return isNumber ? NUMBER : '(.*?)'
    }
    const isPlural = 'pluralType' in part
    const branches = Object.entries(part.options).map(([branch, { value }]) => {
      slots.push({ name: part.value, fixed: branchValue(branch, isPlural) })
      return `()${value.map((inner) => sourceOf(inner, isPlural ? part.value : counted)).join('')}`
    })
    return `(?:${branches.join('|')})`
  }

  const source = partsOf(message)
    .map((part) => sourceOf(part))
    .join('')
  return { message, regex: new RegExp(`^${source}$`, 's'), slots, letters }
}

function patternsOf(messages: Iterable<string>): Pattern[] {
  const patterns = [...messages].flatMap((message) => {
    try {
      return message.includes('{') ? [patternOf(message)] : []
    } catch {
      // An operator's catalogue can hold anything.
      return []
    }
  })
  return patterns
    .filter(({ letters }) => letters >= MIN_LETTERS)
    .toSorted((a, b) => b.letters - a.letters)
}

function valuesOf(slots: Slot[], match: RegExpExecArray): MessageValues {
  // A placeholder in a branch that was not taken may be used by the translation all the same.
  const values: MessageValues = Object.fromEntries(slots.map(({ name }) => [name, '']))
  for (const [at, { name, isNumber, fixed }] of slots.entries()) {
    const found = match[at + 1]
    if (found === undefined) continue
    values[name] = fixed ?? (isNumber ? Number(found.replaceAll(',', '')) : found)
  }
  return values
}

/** Gives a function that finds the most specific of `messages` that formats to a sentence. */
export function createRecogniser(messages: Iterable<string>) {
  let patterns: Pattern[] | undefined
  return (sentence: string) => {
    if (sentence.length > MAX_LENGTH) return undefined
    patterns ??= patternsOf(messages)
    for (const { message, regex, slots } of patterns) {
      const match = regex.exec(sentence)
      if (match) return { message, values: valuesOf(slots, match) }
    }
    return undefined
  }
}
