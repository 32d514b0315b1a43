import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { z } from 'zod'
import type { Services } from '../context.ts'
import { errorCode } from '../errors.ts'

export type ExtSource = Pick<Services, 'config' | 'log'>

/** Windows PowerShell and older Notepads save UTF-16. The decoder drops a byte-order mark. */
const decode = (bytes: Buffer) =>
  new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes)

/** A JSON file that the operator may have put in DATA_DIR/ext. A bad one is logged and ignored. */
export async function readExtFile<Content>(
  { config, log }: ExtSource,
  name: string,
  schema: z.ZodType<Content>,
): Promise<Content | undefined> {
  try {
    return schema.parse(JSON.parse(decode(await readFile(join(config.dataDir, 'ext', name)))))
  } catch (err) {
    if (errorCode(err) !== 'ENOENT') log.warn({ err, file: `ext/${name}` }, 'A file was ignored')
    return undefined
  }
}
