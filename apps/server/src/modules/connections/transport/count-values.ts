const [QUOTE, BACKSLASH, COMMA, BRACE, BRACKET] = Buffer.from('"\\,{[')

/**
 * Estimates the number of values in JSON without parsing it. Parsed, `{}` takes thirty times its
 * size.
 */
export function countValues(json: Uint8Array): number {
  let count = 0
  let inString = false
  for (let index = 0; index < json.length; index++) {
    const byte = json[index]
    if (byte === QUOTE) inString = !inString
    else if (byte === BACKSLASH) index++
    else if (!inString && (byte === COMMA || byte === BRACE || byte === BRACKET)) count++
  }
  return count
}
