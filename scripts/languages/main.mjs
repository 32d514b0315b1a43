// `write` gives each catalogue the texts of the source, with "" for new ones. `check` compares.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { collectTexts } from './collect.mjs'
import { problemsOf } from './compare.mjs'

const FOLDER = 'languages'
const texts = [...collectTexts().keys()].toSorted()

for (const name of readdirSync(FOLDER)) {
  const file = join(FOLDER, name)
  const catalogue = JSON.parse(readFileSync(file, 'utf8'))
  if (process.argv[2] === 'write') {
    const entries = texts.map((text) => [text, catalogue[text] ?? ''])
    writeFileSync(file, `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`)
    continue
  }
  for (const problem of problemsOf(catalogue, texts)) {
    console.error(`${file}: ${problem}`)
    process.exitCode = 1
  }
}
if (process.exitCode) console.error('Run `npm run languages`, and fill in the empty texts.')
