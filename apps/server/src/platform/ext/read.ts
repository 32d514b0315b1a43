import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { decodeText } from '@drydock/contracts/text'
import type { z } from 'zod'
import type { Services } from '../context.ts'
import { errorCode } from '../errors.ts'

export type ExtSource = Pick<Services, 'config' | 'log'>

/** A JSON file that the operator may have put in DATA_DIR/ext. A bad one is logged and ignored. */
export async function readExtFile<Content>(
  { config, log }: ExtSource,
  name: string,
  schema: z.ZodType<Content>,
): Promise<Content | undefined> {
  try {
    return schema.parse(JSON.parse(decodeText(await readFile(join(config.dataDir, 'ext', name)))))
  } catch (err) {
    if (errorCode(err) !== 'ENOENT') log.warn({ err, file: `ext/${name}` }, 'A file was ignored')
    return undefined
  }
}
