// Cuts streamed JSON into pieces that JSON.parse can take one at a time.
import { LIMITS, phrase } from '@drydock/contracts'
import { ScanError } from '../types.ts'

export interface JsonPiece {
  text: string
  line: number
  /** Where an entry of a list is. A top-level value has no path, and keeps only each list's first entry. */
  path?: (string | number)[]
}

/** An open object with its current key, or an open array with its current index. */
interface Frame {
  closer: '}' | ']'
  step: string | number
}

export const invalidJson = (line: number, reason: string) =>
  new ScanError(phrase('The file is not valid JSON at line {line}: {reason}.', { line, reason }))

const LONGEST_KEY = 64

const PLAIN_TEXT = /[^"\\\n]*/y

/** Most of a report is inside texts, and a pattern passes over them faster than a loop. */
function endOfPlainText(chunk: string, start: number): number {
  PLAIN_TEXT.lastIndex = start
  PLAIN_TEXT.test(chunk)
  return PLAIN_TEXT.lastIndex
}

export class JsonSplitter {
  readonly #frames: Frame[] = []
  readonly #pieces: JsonPiece[] = []
  #value: JsonPiece = { text: '', line: 1 }
  #entry: JsonPiece | undefined
  #listDepth = 0
  #line = 1
  #inString = false
  #escaped = false
  #lastString = ''
  #valuesInEntry = 0
  #valuesOutside = 0

  constructor(private readonly lists: string[]) {}

  write(chunk: string): JsonPiece[] {
    let copied = 0
    const copyUpTo = (end: number) => {
      const piece = this.#entry ?? this.#value
      piece.text += chunk.slice(copied, end)
      copied = end
    }

    for (let index = 0; index < chunk.length; index++) {
      if (this.#inString && this.#entry && !this.#escaped) index = endOfPlainText(chunk, index)
      if (index === chunk.length) break
      const character = chunk.charAt(index)
      if (this.#inString) {
        this.#readInString(character)
        continue
      }
      const endsEntry = this.#entry !== undefined && this.#frames.length === this.#listDepth
      switch (character) {
        case '\n':
          this.#line++
          break
        case '"':
          this.#inString = true
          this.#lastString = ''
          break
        case ':':
        case ',':
          if (endsEntry && character === ',') {
            copyUpTo(index)
            copied++
            this.#endEntry()
            this.#step(character)
            this.#startEntry()
          } else {
            this.#step(character)
            if (character === ',') this.#countValue()
          }
          break
        case '{':
        case '[':
          this.#countValue()
          if (this.#open(character)) {
            copyUpTo(index + 1)
            this.#startEntry()
          }
          break
        case '}':
        case ']':
          if (endsEntry) {
            copyUpTo(index)
            this.#endEntry({ isLast: true })
          }
          if (this.#frames.pop()?.closer !== character)
            throw invalidJson(this.#line, `"${character}" closes nothing`)
          if (this.#frames.length === 0) {
            copyUpTo(index + 1)
            this.#pieces.push(this.#value)
            this.#value = { text: '', line: this.#line }
            this.#valuesOutside = 0
          }
      }
    }
    copyUpTo(chunk.length)
    return this.#pieces.splice(0)
  }

  end(): JsonPiece[] {
    if (this.#frames.length > 0 || this.#inString) {
      throw new ScanError(
        phrase(
          'The file is cut short: the JSON stops unfinished at line {line}. Export or copy it again.',
          { line: this.#line },
        ),
      )
    }
    return this.#value.text.trim() === '' ? [] : [this.#value]
  }

  /** A piece is parsed whole, and `{}` grows thirtyfold in memory. */
  #countValue() {
    const count = this.#entry ? ++this.#valuesInEntry : ++this.#valuesOutside
    if (count > LIMITS.jsonValues)
      throw new ScanError(
        phrase('One part of the JSON holds more than {value} values. Split the scan.', {
          value: LIMITS.jsonValues.toLocaleString('en'),
        }),
        'size',
      )
  }

  #readInString(character: string) {
    if (character === '\n') throw invalidJson(this.#line, 'a text has no closing quote')
    if (this.#escaped) this.#escaped = false
    else if (character === '\\') this.#escaped = true
    else if (character === '"') this.#inString = false
    else if (!this.#entry && this.#lastString.length < LONGEST_KEY) this.#lastString += character
  }

  /** Returns whether this opens one of the lists. */
  #open(bracket: '{' | '['): boolean {
    const isList =
      bracket === '[' &&
      !this.#entry &&
      this.lists.includes(listNameOf(this.#frames.map(({ step }) => step)))
    const frame: Frame = bracket === '[' ? { closer: ']', step: 0 } : { closer: '}', step: '' }
    if (this.#frames.push(frame) > LIMITS.nesting)
      throw new ScanError(
        phrase('The JSON is nested more than {nesting} levels deep.', { nesting: LIMITS.nesting }),
      )
    return isList
  }

  #step(separator: ':' | ',') {
    const frame = this.#frames.at(-1)
    if (!frame) return
    if (typeof frame.step === 'number') frame.step++
    else if (separator === ':') frame.step = this.#lastString
  }

  #startEntry() {
    this.#valuesInEntry = 0
    this.#listDepth = this.#frames.length
    this.#entry = { text: '', line: this.#line, path: this.#frames.map(({ step }) => step) }
  }

  #endEntry({ isLast = false } = {}) {
    const entry = this.#entry
    if (!entry) return
    this.#entry = undefined
    const isFirst = entry.path?.at(-1) === 0
    // Replace the other entries with their line ends, so that errors keep the right line number.
    this.#value.text += isFirst ? entry.text : '\n'.repeat(this.#line - entry.line)
    const isEmptyList = isFirst && isLast && entry.text.trim() === ''
    if (!isEmptyList) this.#pieces.push(entry)
  }
}

/** The name by which a format knows the array at this path. */
export const listNameOf = (path: (string | number)[]) =>
  path.map((step) => (typeof step === 'number' ? '*' : step)).join('.')
