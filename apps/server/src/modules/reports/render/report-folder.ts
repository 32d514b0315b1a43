// A report goes from the server to the worker through files, so that the server never holds it whole.
import { createWriteStream, readFileSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import type { Finding, Report, ReportData } from './report-data.ts'

/** With the usual 16 kB, the server would wait for the disk after every picture. */
const WRITE_AHEAD_BYTES = 2 * 2 ** 20

/** All of a report but its findings and pictures, and what follows from those. */
export type ReportFrame = Omit<ReportData, 'findings' | 'hasPlaceLists' | 'hostNames'>

/** An asset says where in `places` its evidence is, so that the worker holds that text once. */
export interface SpooledPlaces {
  places: Finding['places']
  assets: (Omit<Finding['assets'][number], 'evidence'> & { at: [place: number, result: number] })[]
}

export type SpooledFinding = Omit<Finding, 'assets' | 'places' | 'firstPlaces'> & {
  first: SpooledPlaces
  /** Where there are more, and the layout may ask for them. */
  every?: SpooledPlaces | undefined
}

type WrittenFinding = Omit<SpooledFinding, 'every'> & { everyPath?: string }

const withEvidence = ({ places, assets }: SpooledPlaces) => ({
  places,
  assets: assets.map(({ at: [place, result], ...asset }) => ({
    ...asset,
    evidence: places[place]?.results[result]?.evidence ?? '',
  })),
})

/** Each batch is read only when the one before it has been written. */
export interface BatchedReport {
  frame: ReportFrame
  findings: AsyncIterable<SpooledFinding[]>
  /** Known once all findings are read. */
  hostNames: () => string[]
  pictures: AsyncIterable<{ id: string; content: Uint8Array }>
}

export interface SpooledReport {
  frame: ReportFrame
  hostNames: string[]
  findingPaths: string[]
  /** One file holds all pictures, in the order of `pictures`. */
  picturePath: string
  pictures: { id: string; size: number }[]
}

export async function spoolReport(batched: BatchedReport, folder: string) {
  const { frame, findings, pictures } = batched
  const report: SpooledReport = {
    frame,
    hostNames: [],
    findingPaths: [],
    picturePath: join(folder, 'pictures'),
    pictures: [],
  }
  let size = 0
  async function save(name: string, value: SpooledPlaces | WrittenFinding[]) {
    const [path, json] = [join(folder, `${name}.json`), JSON.stringify(value)]
    await writeFile(path, json)
    size += json.length
    return path
  }
  for await (const batch of findings) {
    const written: WrittenFinding[] = []
    for (const { every, ...finding } of batch)
      written.push(every ? { ...finding, everyPath: await save(finding.id, every) } : finding)
    report.findingPaths.push(await save(String(report.findingPaths.length), written))
  }
  report.hostNames = batched.hostNames()
  async function* contents() {
    for await (const { id, content } of pictures) {
      report.pictures.push({ id, size: content.length })
      size += content.length
      yield content
    }
  }
  await pipeline(
    contents,
    createWriteStream(report.picturePath, { highWaterMark: WRITE_AHEAD_BYTES }),
  )
  return { report, size }
}

const parsed = (path: string): unknown => JSON.parse(readFileSync(path, 'utf8'))

/** Long lists of places stay on the disk, and only the one that was last asked for is in memory. */
function findingReader() {
  let held: ({ path: string } & Pick<Finding, 'places' | 'assets'>) | undefined
  function everyPlaceAt(path: string) {
    if (held?.path !== path) held = { path, ...withEvidence(parsed(path) as SpooledPlaces) }
    return held
  }
  return ({ first, everyPath, ...finding }: WrittenFinding): Finding => {
    const shown = { ...finding, firstPlaces: first.places }
    if (!everyPath) return { ...shown, ...withEvidence(first) }
    return {
      ...shown,
      get places() {
        return everyPlaceAt(everyPath).places
      },
      get assets() {
        return everyPlaceAt(everyPath).assets
      },
    }
  }
}

/** For the worker, which has nothing else to do meanwhile. */
export function unspoolReport(spooled: SpooledReport): Report {
  const { frame, hostNames, findingPaths, picturePath } = spooled
  const readFinding = findingReader()
  const findings = findingPaths.flatMap((path) =>
    (parsed(path) as WrittenFinding[]).map(readFinding),
  )
  const hasPlaceLists = findings.some(({ placeLists }) => placeLists.length > 0)
  const pictures = new Map<string, Uint8Array>()
  const contents = readFileSync(picturePath)
  let start = 0
  for (const { id, size } of spooled.pictures) {
    pictures.set(id, contents.subarray(start, start + size))
    start += size
  }
  return { data: { ...frame, findings, hasPlaceLists, hostNames }, pictures }
}
