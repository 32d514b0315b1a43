import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'

const PAGES = readdirSync('docs', { recursive: true })
  .filter((name) => name.endsWith('.md'))
  .map((name) => join('docs', name))

const proseOf = (page) => readFileSync(page, 'utf8').replaceAll(/```[^]*?```/g, '')

const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )

const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].map(
    ([, path, anchor]) => ({
      page,
      target: path ? join(dirname(page), path) : page,
      anchor,
    }),
  )

const isBroken = ({ target, anchor }) =>
  !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor))

test("the manual's links lead to files and headings that exist", () => {
  expect(['README.md', 'CHANGELOG.md', ...PAGES].flatMap(linksOf).filter(isBroken)).toEqual([])
})

test('the README links to every page', () => {
  const linked = linksOf('README.md').map(({ target }) => target)
  expect(PAGES.filter((page) => !linked.includes(page))).toEqual([])
})
