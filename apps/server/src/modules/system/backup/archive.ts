// The file itself, whose format docs/running/backup.md describes. Knows no database.
import { createHash } from 'node:crypto'
import type { FileHandle } from 'node:fs/promises'
import type { Writable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { createGunzip, createGzip } from 'node:zlib'
import { z } from 'zod'
import { CommandError, errorCode } from '../../../platform/errors.ts'

const FORMAT = 'drydock-backup'
const FORMAT_VERSION = 1
const SIGNATURE = `{"format":"${FORMAT}",`

const NEWLINE = 0x0a
const CHUNK_BYTES = 2 ** 18
const BATCH_BYTES = 4 * 2 ** 20
/** Far above a row with the largest attachment. */
const LONGEST_LINE_BYTES = 2 ** 28

const Manifest = z.object({
  version: z.string(),
  created: z.iso.datetime(),
  keyFingerprint: z.string().nullable(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })),
  sequences: z.array(z.object({ name: z.string(), value: z.string() })),
  tables: z.array(
    z.object({ name: z.string(), columns: z.array(z.string()), rows: z.int().nonnegative() }),
  ),
})
export type Manifest = z.infer<typeof Manifest>

/** Rows of one table, each a JSON array on one line. */
export interface Batch {
  table: string
  rows: string[]
}

export interface Archive {
  manifest: Manifest
  batches(): AsyncIterable<Batch>
}

export type OnProgress = (rowsDone: number, rowsInAll: number) => void

export const countRows = ({ tables }: Manifest) => tables.reduce((sum, { rows }) => sum + rows, 0)

const lastLine = (sha256: string) => JSON.stringify({ sha256 })

export async function writeArchive(archive: Archive, output: Writable, signal?: AbortSignal) {
  const hash = createHash('sha256')
  function hashed(lines: string[]) {
    const bytes = Buffer.from(`${lines.join('\n')}\n`)
    hash.update(bytes)
    return bytes
  }
  async function* content() {
    const header = { format: FORMAT, formatVersion: FORMAT_VERSION, ...archive.manifest }
    yield hashed([JSON.stringify(header)])
    for await (const { rows } of archive.batches()) yield hashed(rows)
    yield Buffer.from(`${lastLine(hash.digest('hex'))}\n`)
  }
  await pipeline(content, createGzip({ level: 3, chunkSize: CHUNK_BYTES }), output, { signal })
}

const damaged = (cause: string) => new CommandError(`The backup is damaged: ${cause}.`)
const notABackup = () => new CommandError('The file is not a Drydock backup.')

/** By position, so that one handle can be read twice. */
async function* chunksOf(file: FileHandle) {
  for (let position = 0; ;) {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(CHUNK_BYTES), { position })
    if (bytesRead === 0) return
    position += bytesRead
    yield buffer.subarray(0, bytesRead)
  }
}

/** Not `readline`, which also breaks at characters that JSON leaves unescaped. */
async function* linesOf(file: FileHandle): AsyncGenerator<Buffer, undefined> {
  const unpacked = createGunzip({ chunkSize: CHUNK_BYTES })
  // A failure of either stream is thrown by the loop below.
  pipeline(chunksOf(file), unpacked).catch(() => {})
  let pieces: Buffer[] = []
  let size = 0
  let isFirst = true
  try {
    for await (let chunk of unpacked as AsyncIterable<Buffer>) {
      if (isFirst && !SIGNATURE.startsWith(chunk.toString('utf8', 0, SIGNATURE.length)))
        throw notABackup()
      isFirst = false
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
        yield Buffer.concat([...pieces, chunk.subarray(0, end + 1)])
        pieces = []
        size = 0
        chunk = chunk.subarray(end + 1)
      }
      pieces.push(chunk)
      size += chunk.length
      if (size > LONGEST_LINE_BYTES) throw damaged('a row has no end')
    }
  } catch (error) {
    if (!errorCode(error)?.startsWith('Z_')) throw error
    if (errorCode(error) === 'Z_BUF_ERROR') throw damaged('it is cut short')
    throw (await isGzip(file)) ? damaged('it cannot be unpacked') : notABackup()
  }
  if (size > 0) yield Buffer.concat(pieces)
}

async function isGzip(file: FileHandle) {
  const { buffer } = await file.read(Buffer.alloc(2), { position: 0 })
  return buffer.toString('hex') === '1f8b'
}

function parseManifest(line: string): Manifest {
  let header: unknown
  try {
    header = JSON.parse(line)
  } catch {
    throw damaged('its first line cannot be read')
  }
  if (z.object({ formatVersion: z.number().gt(FORMAT_VERSION) }).safeParse(header).success)
    throw new CommandError('The backup is from a newer version of Drydock.')
  const { data } = Manifest.safeParse(header)
  if (!data) throw damaged('its first line cannot be read')
  return data
}

/** One pass over the file. Its batches end in an error unless the checksum holds. */
async function startReading(file: FileHandle) {
  const lines = linesOf(file)
  const hash = createHash('sha256')
  async function nextLine() {
    const { value } = await lines.next()
    if (!value) throw damaged('it is cut short')
    hash.update(value)
    return value.toString('utf8', 0, value.length - 1)
  }

  const manifest = parseManifest(await nextLine())
  async function* batches(): AsyncGenerator<Batch> {
    for (const { name, rows: count } of manifest.tables) {
      for (let left = count; left > 0;) {
        const rows: string[] = []
        for (let size = 0; left > 0 && size < BATCH_BYTES; left--) {
          const row = await nextLine()
          rows.push(row)
          size += row.length
        }
        yield { table: name, rows }
      }
    }
    const expected = lastLine(hash.copy().digest('hex'))
    if ((await nextLine()) !== expected || !(await lines.next()).done)
      throw damaged('its checksum does not match')
  }
  return { manifest, batches: batches() }
}

/** Reads the whole file once, so that a damaged one is refused before any of it is used. */
export async function openArchive(file: FileHandle, onProgress?: OnProgress): Promise<Archive> {
  const { manifest, batches } = await startReading(file)
  let done = 0
  for await (const { rows } of batches) {
    done += rows.length
    onProgress?.(done, countRows(manifest))
  }
  return {
    manifest,
    async *batches() {
      yield* (await startReading(file)).batches
    },
  }
}
