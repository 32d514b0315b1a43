import { expect, test } from 'vitest'
import { markdownToWiki } from '../../src/modules/jira/core/markup/from-markdown.ts'

test.each([
  ['**a** _b_ ~~c~~ `d`', '*a* _b_ -c- {{d}}'],
  ['# Title\r\n\r\nText', 'h3. Title\n\nText'],
  ['- a\n  1. b\n  2. c\n- [x] d', '* a\n*# b\n*# c\n* ☑ d'],
  ['> a\n> > b', '{quote}\na\n\nb\n{quote}'],
  ['| a | b |\n|---|---|\n| c\\|d | |', '||a||b||\n|c\\|d| |'],
  ['```sql\nSELECT *\n```', '{code:sql}\nSELECT *\n{code}'],
  ['```http\nGET /\n```', '{noformat}\nGET /\n{noformat}'],
  [
    '[a](https://example.com/x|y) https://example.com/a_b',
    '[a|https://example.com/x%7Cy] [https://example.com/a_b]',
  ],
  ['![shot](https://example.com/a.png)', '[shot|https://example.com/a.png]'],
  ['cross-site, a < b & c', 'cross-site, a < b & c'],
])('%j becomes wiki markup', (markdown, wiki) => {
  expect(markdownToWiki(markdown)).toBe(wiki)
})

test.each([
  ['{color:red} [~admin] !a.png!', '\\{color:red\\} \\[\\~admin\\] \\!a.png\\!'],
  ['alert(x) AV:P/PR:N', 'alert\\(x) AV\\:P/PR:N'],
  ['h1. Not a heading', 'h1&#46; Not a heading'],
  ['`{{7*7}} &lt;`', '{{\\{\\{7\\*7\\}\\} &amp;lt;}}'],
  ['C:\\temp -x-', 'C:&#92;temp \\-x-'],
  ['<img src=x onerror=a[0]>', '<img src=x onerror=a\\[0\\]>'],
  ['[a](/projects) [b](javascript:c)', 'a b'],
  ['[^1]: note', '\\[\\^1\\]: note'],
  ['```js\n{code}{noformat}\n```', '{noformat}\n{code}{\u200bnoformat}\n{noformat}'],
])('%j stays text', (markdown, wiki) => {
  expect(markdownToWiki(markdown)).toBe(wiki)
})

test.each([
  ['unclosed links', '[a]('.repeat(10_000)],
  ['addresses full of brackets', 'http://a.b/('.repeat(5_000)],
  ['unclosed emphasis', '*a '.repeat(20_000)],
  ['deeply nested emphasis', `${'*a '.repeat(10_000)}b${' a*'.repeat(10_000)}`],
])('a text of %s is converted', (_, markdown) => {
  expect(markdownToWiki(`${markdown} end`)).toContain('end')
})
