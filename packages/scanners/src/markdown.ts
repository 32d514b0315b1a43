// Scanners write plain text, and issues hold Markdown.

const URL_OR_MARKUP = /https?:\/\/[^\s<>]+|[\\`*[\]<>|~&]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu

/** Markdown that shows as this very text. Addresses stay links, and dashes stay lists. */
export function plainToMarkdown(text: string): string {
  return text
    .trim()
    .split(/\r\n?|\n/)
    .map((line) =>
      line
        // Indentation would start a code block.
        .trim()
        .replace(URL_OR_MARKUP, (match) => (match.length === 1 ? `\\${match}` : match))
        .replace(/^(#|=+$|-+$)/, '\\$1'),
    )
    .join('\n')
}

export function inlineCode(text: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce(
    (longest, run) => Math.max(longest, run.length),
    0,
  )
  const fence = '`'.repeat(longestRun + 1)
  const padding = longestRun > 0 ? ' ' : ''
  return `${fence}${padding}${text.replace(/\s+/g, ' ')}${padding}${fence}`
}

export const paragraphs = (...parts: (string | undefined | false)[]) =>
  [...new Set(parts.filter(Boolean))].join('\n\n')

/** Drops surrounding blank lines and the indentation that all lines share. */
export function dedent(text: string): string {
  const lines = text.trimEnd().split(/\r\n?|\n/)
  const filled = lines.filter((line) => line.trim() !== '')
  const indent = filled.reduce(
    (least, line) => Math.min(least, line.length - line.trimStart().length),
    Infinity,
  )
  return lines
    .slice(lines.findIndex((line) => line.trim() !== ''))
    .map((line) => line.slice(indent))
    .join('\n')
}
