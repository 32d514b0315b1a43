import { LIMITS } from '@drydock/contracts'
import { ScanError } from '../types.ts'
import type { TextSource } from './text.ts'

/** The index of the quote that ends the string opened at `start`, or -1. */
function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end !== -1; end = text.indexOf('"', end + 1)) {
    let backslashes = 0
    while (text[end - 1 - backslashes] === '\\') backslashes++
    if (backslashes % 2 === 0) return end
  }
  return -1
}

/** Refuses deep nesting, and says whether every string and bracket is closed. */
function checkStructure(text: string): { complete: boolean } {
  let depth = 0
  for (let index = 0; index < text.length; index++) {
    const character = text[index]
    if (character === '"') {
      index = endOfString(text, index)
      if (index === -1) return { complete: false }
    } else if (character === '{' || character === '[') {
      if (++depth > LIMITS.nesting)
        throw new ScanError(`The JSON is nested more than ${LIMITS.nesting} levels deep.`)
    } else if (character === '}' || character === ']') {
      depth--
    }
  }
  return { complete: depth <= 0 }
}

function lineAt(text: string, position: number): number {
  let line = 1
  for (
    let index = text.indexOf('\n');
    index !== -1 && index < position;
    index = text.indexOf('\n', index + 1)
  )
    line++
  return line
}

function explain(text: string, error: unknown, complete: boolean): ScanError {
  const message = error instanceof Error ? error.message : String(error)
  const [, reason = message, position] = /^(.*?)(?: in JSON)? at position (\d+)/.exec(message) ?? []
  const end = text.trimEnd().length
  const failedAtEnd =
    position === undefined ? message.includes('end of JSON') : Number(position) >= end
  if (!complete && failedAtEnd) {
    return new ScanError(
      `The file is cut short: the JSON stops unfinished at line ${lineAt(text, end)}. Export or copy it again.`,
    )
  }
  const place = position === undefined ? '' : ` at line ${lineAt(text, Number(position))}`
  return new ScanError(`The file is not valid JSON${place}: ${reason}.`)
}

export async function readJson(source: TextSource): Promise<unknown> {
  let text = ''
  for await (const chunk of source()) text += chunk
  const { complete } = checkStructure(text)
  try {
    return JSON.parse(text)
  } catch (error) {
    throw explain(text, error, complete)
  }
}
