// Writes documents in a process of its own, so that the server keeps answering whatever they need.
import { closeSync, openSync, writeFileSync } from 'node:fs'
import { LIMITS, type Phrase } from '@drydock/contracts'
import { AppError, tooLarge } from '../../../platform/errors.ts'
import { answerTasks } from '../../../platform/worker-process.ts'
import { checkOf } from './check.ts'
import { htmlReport } from './html/page.ts'
import { turnPhotosUpright } from './pictures.ts'
import type { Report } from './report-data.ts'
import { unspoolReport, type SpooledReport } from './report-folder.ts'
import { builtInParts } from './word/built-in/index.ts'
import { compileTemplate, fillTemplate } from './word/document.ts'
import { replaceOwnContents } from './word/own-contents.ts'
import { inPieces, pack, unpack } from './word/package.ts'
import { cutOutsideSources } from './word/self-contained.ts'

export type Layout =
  | { format: 'json' }
  /** The problems of the report, as JSON. */
  | { format: 'check' }
  /** With `articles`, only so many findings are shown in full. */
  | { format: 'html'; articles?: number }
  /** Without a template, the built-in one. For a PDF, the worker writes what LibreOffice is given. */
  | { format: 'docx' | 'pdf'; template: Uint8Array | undefined; debug: boolean }

export type ReportTask =
  | { kind: 'report'; report: SpooledReport; layout: Layout; path: string }
  | { kind: 'check'; template: Uint8Array }
  | { kind: 'builtIn' }

export type ReportOutcome = { content: Uint8Array } | { refusal: Phrase; status: number }

type Pieces = Iterable<string | Uint8Array>

const NOTHING = new Uint8Array()

function* jsonReport({ data: { findings, ...frame } }: Report): Pieces {
  yield `${JSON.stringify(frame).slice(0, -1)},"findings":[`
  for (const [index, finding] of findings.entries())
    yield (index > 0 ? ',' : '') + JSON.stringify(finding)
  yield ']}'
}

async function documentOf(report: Report, layout: Layout): Promise<Pieces> {
  if (layout.format === 'json') return jsonReport(report)
  if (layout.format === 'check') return [JSON.stringify(checkOf(report))]
  if (layout.format === 'html') return htmlReport(report, layout.articles)
  await turnPhotosUpright(report)
  const parts = layout.template ? await unpack(layout.template) : builtInParts()
  if (layout.format === 'pdf') {
    cutOutsideSources(parts)
    replaceOwnContents(parts)
  }
  return pack(fillTemplate(parts, report, layout.debug))
}

/** A page holds a picture anew wherever it shows it, and so could fill the disk. */
function* withinLimit(pieces: Pieces): Pieces {
  let size = 0
  for (const piece of pieces) {
    size += Buffer.byteLength(piece)
    if (size > LIMITS.documentBytes)
      throw tooLarge(
        'The document would be larger than {megabytes, number} MB. Choose fewer issues.',
        {
          megabytes: LIMITS.documentBytes / 2 ** 20,
        },
      )
    yield piece
  }
}

/** Without a stream, which would wait for another thread after each piece. */
function writeDocument(path: string, pieces: Pieces) {
  const file = openSync(path, 'w')
  try {
    for (const piece of pieces) writeFileSync(file, piece)
  } finally {
    closeSync(file)
  }
}

async function contentOf(task: ReportTask): Promise<Uint8Array> {
  switch (task.kind) {
    case 'report': {
      const pieces = await documentOf(unspoolReport(task.report), task.layout)
      writeDocument(task.path, withinLimit(pieces))
      return NOTHING
    }
    case 'check':
      compileTemplate(await unpack(task.template))
      return NOTHING
    case 'builtIn':
      return Buffer.concat([...pack(inPieces(builtInParts()))])
  }
}

async function run(task: ReportTask): Promise<ReportOutcome> {
  try {
    return { content: await contentOf(task) }
  } catch (error) {
    if (!(error instanceof AppError)) throw error
    return { refusal: error.phrase, status: error.status }
  }
}

answerTasks(run)
