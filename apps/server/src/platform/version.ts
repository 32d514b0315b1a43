import { readFileSync } from 'node:fs'
import { z } from 'zod'
import { paths } from './paths.ts'

const Manifest = z.object({ version: z.string() })

export const VERSION = Manifest.parse(JSON.parse(readFileSync(paths.manifest, 'utf8'))).version

/** Put in by the build: a hash of the server's source. */
declare const DRYDOCK_BUILD: string | undefined

export const BUILD = typeof DRYDOCK_BUILD === 'string' ? DRYDOCK_BUILD : 'source'
