import { SEVERITY_COLOURS } from '../severity.ts'

/** A CSS string in which nothing can end the string or the style element. */
const cssString = (text: string) =>
  `"${text.replace(/[^\p{L}\p{N} ]/gu, (character) => `\\${character.codePointAt(0)?.toString(16)} `)}"`

const severities = Object.entries(SEVERITY_COLOURS).map(
  ([key, { fill, text, tint }]) =>
    `.${key} { --fill: #${fill}; --text: #${text}; --tint: #${tint} }`,
)

export const styleOf = (margins: Record<'title' | 'kind' | 'notice' | 'page', string>) => `
@page {
  size: A4; margin: 24mm 22mm 22mm; font: 8.5pt Calibri, Carlito, system-ui, sans-serif; color: #59616e;
  @top-left { content: ${cssString(margins.title)} }
  @top-right { content: ${cssString(margins.kind)} }
  @bottom-left { content: ${cssString(margins.notice)} }
  @bottom-right { content: ${cssString(`${margins.page} `)} counter(page) }
}
@page :first {
  @top-left { content: none } @top-right { content: none }
  @bottom-left { content: none } @bottom-right { content: none }
}
html { font: 16px/1.45 Calibri, Carlito, system-ui, sans-serif; color: #1b1e24; background: #fff; print-color-adjust: exact }
body { counter-reset: figure; max-width: 50rem; margin: 0 auto; padding: 1rem; overflow-wrap: break-word }
h1, h2, h3, h4, h5, h6 { color: #1f3a68; line-height: 1.2; margin: 1.3em 0 .4em; break-after: avoid }
h1 { font-size: 3.2rem; margin: .2em 0; padding-bottom: .3em; border-bottom: 3px solid }
h2 { font-size: 1.9rem; padding-bottom: .2em; border-bottom: 1px solid }
h3 { font-size: 1.35rem; margin-top: 1.7em }
h4 { font-size: 1.1rem }
h5, h6 { font-size: 1rem; color: #1b1e24 }
p, ul, ol { margin: 0 0 .6em }
li > p, li > ul, li > ol { margin: 0 }
a { color: #2557d6; overflow-wrap: anywhere }
nav a, td a[href^="#"] { color: inherit; text-decoration: none }
nav ul { list-style: none; padding: 0; font-weight: bold; line-height: 1.7 }
nav ul ul { padding-inline-start: 1.2em; font-weight: normal }
table { width: 100%; border-collapse: collapse; margin: .4em 0 1em; font-size: .92rem }
th, td { padding: .3em .5em; border-block: 1px solid #d5d9e0; vertical-align: top }
th:not([align]) { text-align: start }
thead th { background: #e8ecf3 }
tbody th { background: #f3f5f8; color: #59616e }
tr, figure, img, .facts, .figures { break-inside: avoid }
.facts th { width: 24% }
.facts td { overflow-wrap: anywhere; white-space: pre-line }
.summary td:first-child { white-space: nowrap }
.decision:has(+ :not(.decision)) { break-after: avoid }
.figures td:nth-last-child(-n + 2):not(:first-child), .figures th:nth-last-child(-n + 2):not(:first-child) { text-align: end; width: 12% }
code, pre { font: .82rem/1.35 ui-monospace, Consolas, 'Liberation Mono', monospace; background: #f3f5f8; overflow-wrap: anywhere }
pre { padding: .6em; border: 1px solid #d5d9e0; white-space: pre-wrap; orphans: 4; widows: 4 }
blockquote { margin: .6em 0; padding-inline-start: 1em; border-inline-start: 3px solid #d5d9e0; color: #59616e }
img { max-width: 100%; max-height: 200mm }
figure { margin: .6em 0; counter-increment: figure }
figure img { object-fit: contain; object-position: left }
figcaption::before { content: attr(data-label) " " counter(figure) }
figcaption:not(:empty)::before { content: attr(data-label) " " counter(figure) ": " }
.places { font-size: .85rem; overflow-wrap: anywhere }
figcaption, .note { color: #59616e; font-size: .85rem }
.kind { margin-top: 5rem; color: #59616e; font-weight: bold; letter-spacing: .12em; text-transform: uppercase }
.type { margin-bottom: 4rem; color: #59616e; font-size: 1.5rem }
.badge { padding: .05em .45em; border-radius: 3px; background: var(--tint); color: var(--text); font-weight: bold; white-space: nowrap }
.bar { height: 1.3em; background: var(--fill) }
${severities.join('\n')}
@media print {
  html { font-size: 10.5pt }
  body { max-width: none; padding: 0 1px }
  .kind { margin-top: 55mm }
  .type { margin-bottom: 48mm }
  .new-page { break-before: page }
  .new-page > h2 { margin-top: 0 }
}`
