import { LIMITS, phrase } from '@drydock/contracts'
import { fromBufferPromise, type Entry } from 'yauzl'
import { ScanError, type ByteSource } from '../types.ts'

const MOST_ENTRIES = 10_000

const damaged = () =>
  new ScanError('The workbook or archive is cut short or damaged. Export or copy it again.')

async function listEntries(source: ByteSource) {
  const chunks: Uint8Array[] = []
  for await (const chunk of source()) chunks.push(chunk)
  try {
    const zip = await fromBufferPromise(Buffer.concat(chunks))
    const entries: Entry[] = []
    for await (const entry of zip.eachEntry()) {
      if (entries.push(entry) === MOST_ENTRIES) break
    }
    return { zip, entries }
  } catch {
    throw damaged()
  }
}

/** The files of an archive by lower-case path. Each is unpacked as it is read, and held to its declared size. */
export async function openZip(source: ByteSource): Promise<Map<string, ByteSource>> {
  const { zip, entries } = await listEntries(source)
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > LIMITS.importBytes) {
    throw new ScanError(
      phrase('Unpacked, the file is larger than {value} MB.', {
        value: LIMITS.importBytes / 2 ** 20,
      }),
      'size',
    )
  }

  async function* unpack(entry: Entry): AsyncIterable<Uint8Array> {
    try {
      yield* (await zip.openReadStreamPromise(entry)) as AsyncIterable<Uint8Array>
    } catch {
      throw damaged()
    }
  }
  return new Map(entries.map((entry) => [entry.fileName.toLowerCase(), () => unpack(entry)]))
}
