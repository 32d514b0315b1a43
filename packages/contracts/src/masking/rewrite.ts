/** What a sticky pattern matches at this place. */
export function readAt(pattern: RegExp, text: string, index: number): string | undefined {
  pattern.lastIndex = index
  return pattern.exec(text)?.[0]
}

export interface Rewrite {
  old: string
  new: string
}

/** Rewrites the text that follows each match of `lead`. What was rewritten is not searched again. */
export function rewriteAfter(
  text: string,
  lead: RegExp,
  rewrite: (match: RegExpExecArray, end: number) => Rewrite | undefined,
): string {
  let result = ''
  let position = 0
  for (const match of text.matchAll(lead)) {
    if (match.index < position) continue
    const end = match.index + match[0].length
    const change = rewrite(match, end)
    if (!change) continue
    result += text.slice(position, end) + change.new
    position = end + change.old.length
  }
  return result + text.slice(position)
}
