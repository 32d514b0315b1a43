// `write` regenerates docs/openapi.json; `check` fails if it is out of date.
import { readFileSync, writeFileSync } from 'node:fs'
import { buildOpenApi } from '@drydock/contracts/openapi'
import { VERSION } from '../src/platform/version.ts'

const file = new URL('../../../docs/openapi.json', import.meta.url)
const current = `${JSON.stringify(buildOpenApi(VERSION), null, 2)}\n`

if (process.argv[2] === 'write') {
  writeFileSync(file, current)
} else if (readFileSync(file, 'utf8') !== current) {
  console.error('docs/openapi.json is out of date. Run `npm run openapi`.')
  process.exitCode = 1
}
