import { invalidField, tooLarge } from '../../../platform/errors.ts'
import { isExhausted, workerTask } from '../../../platform/worker.ts'
import type { ChecklistOutcome } from './checklist-worker.ts'
import type { OutlineItem } from './outline.ts'

const runChecklistWorker = workerTask<{ path: string }, ChecklistOutcome>(
  'checklist-worker',
  import.meta.url,
  { heapMegabytes: 256, taskMs: 60_000 },
)

export async function uploadedOutline(path: string): Promise<OutlineItem[]> {
  const outcome = await runChecklistWorker({ path }).catch((error: unknown) => {
    if (!isExhausted(error)) throw error
    throw tooLarge('The file needs more memory or time than a checklist may use.')
  })
  if ('refusal' in outcome) throw invalidField('file', outcome.refusal)
  return outcome.outline
}
