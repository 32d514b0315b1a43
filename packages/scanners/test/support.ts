import { readFileSync } from 'node:fs'
import { readScan } from '../src/index.ts'

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8')

/** Reads in small chunks, so that characters and tags are split between them. */
export function scan(content, options) {
  const bytes = Buffer.from(content)
  const chunks = Array.from({ length: Math.ceil(bytes.length / 97) }, (_, index) =>
    bytes.subarray(index * 97, (index + 1) * 97),
  )
  return readScan(() => chunks, options)
}
