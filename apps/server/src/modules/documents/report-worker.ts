// Writes documents in a thread of its own, so that the server keeps answering.
import { parentPort } from 'node:worker_threads'
import { AppError } from '../../platform/errors.ts'
import { movable } from '../../platform/worker.ts'
import { htmlReport } from './html/page.ts'
import type { Report } from './report-data.ts'
import { builtInParts } from './word/built-in/index.ts'
import { compileTemplate, fillTemplate } from './word/document.ts'
import { pack, unpack } from './word/package.ts'

export type ReportTask =
  | { kind: 'html'; report: Report }
  /** Without a template, the built-in one. */
  | { kind: 'word'; report: Report; template: Uint8Array | undefined; debug: boolean }
  | { kind: 'check'; template: Uint8Array }
  | { kind: 'builtIn' }

export type ReportOutcome = { content: Uint8Array } | { refusal: string; status: number }

async function contentOf(task: ReportTask): Promise<Uint8Array> {
  switch (task.kind) {
    case 'html':
      return htmlReport(task.report)
    case 'word': {
      const parts = task.template ? await unpack(task.template) : builtInParts()
      return pack(fillTemplate(parts, task.report, task.debug))
    }
    case 'check':
      compileTemplate(await unpack(task.template))
      return new Uint8Array()
    case 'builtIn':
      return pack(builtInParts())
  }
}

async function run(task: ReportTask): Promise<ReportOutcome> {
  try {
    return { content: await contentOf(task) }
  } catch (error) {
    if (!(error instanceof AppError)) throw error
    return { refusal: error.message, status: error.status }
  }
}

const answer = (outcome: ReportOutcome) =>
  parentPort?.postMessage(outcome, movable('content' in outcome ? [outcome.content] : []))

// An unexpected error ends the thread, which is how the server hears of it.
parentPort?.on('message', (task: ReportTask) => void run(task).then(answer))
