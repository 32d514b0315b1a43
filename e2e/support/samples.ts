import { readFileSync } from 'node:fs'
import { join } from 'node:path'

/** Reads a file of other people's sample data, which is kept outside the repository. */
export function readSample(...path) {
  if (!process.env.SAMPLES_DIR) throw new Error('Set SAMPLES_DIR to the folder of public samples.')
  return readFileSync(join(process.env.SAMPLES_DIR, ...path))
}
