// A report goes from the server to the worker through files, so that the server never holds it whole.
import { readdirSync, readFileSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Finding, Report, ReportData } from './report-data.ts'

/** All of a report but its findings and pictures. */
export type ReportFrame = Omit<ReportData, 'findings'>

/** Each batch is read only when the one before it has been written. */
export interface BatchedReport {
  frame: ReportFrame
  findings: AsyncIterable<Finding[]>
  pictures: AsyncIterable<{ id: string; content: Uint8Array }>
}

export interface SpooledReport {
  frame: ReportFrame
  findingPaths: string[]
  pictureFolder: string
}

export async function spoolReport({ frame, findings, pictures }: BatchedReport, folder: string) {
  const report: SpooledReport = { frame, findingPaths: [], pictureFolder: join(folder, 'pictures') }
  let size = 0
  for await (const batch of findings) {
    const path = join(folder, `${report.findingPaths.length}.json`)
    const json = JSON.stringify(batch)
    await writeFile(path, json)
    report.findingPaths.push(path)
    size += json.length
  }
  await mkdir(report.pictureFolder)
  for await (const { id, content } of pictures) {
    await writeFile(join(report.pictureFolder, id), content)
    size += content.length
  }
  return { report, size }
}

/** For the worker, which has nothing else to do meanwhile. */
export function unspoolReport(spooled: SpooledReport): Report {
  const { frame, findingPaths, pictureFolder } = spooled
  const findings: Finding[] = []
  for (const path of findingPaths)
    findings.push(...(JSON.parse(readFileSync(path, 'utf8')) as Finding[]))
  const pictures = new Map<string, Uint8Array>()
  for (const id of readdirSync(pictureFolder))
    pictures.set(id, readFileSync(join(pictureFolder, id)))
  return { data: { ...frame, findings }, pictures }
}
