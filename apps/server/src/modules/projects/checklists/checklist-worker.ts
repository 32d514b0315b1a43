// Reads checklist files in a process of its own: YAML is slow to parse, and its aliases multiply.
import { readFile } from 'node:fs/promises'
import type { Phrase } from '@drydock/contracts'
import { AppError } from '../../../platform/errors.ts'
import { answerTasks } from '../../../platform/worker-process.ts'
import { fileOutline } from './file-outline.ts'
import { checkOutline, type OutlineItem } from './outline.ts'

export type ChecklistOutcome = { outline: OutlineItem[] } | { refusal: Phrase }

async function run({ path }: { path: string }): Promise<ChecklistOutcome> {
  try {
    const outline = fileOutline(await readFile(path))
    checkOutline(outline)
    return { outline }
  } catch (error) {
    if (!(error instanceof AppError)) throw error
    return { refusal: error.phrase }
  }
}

answerTasks(run)
