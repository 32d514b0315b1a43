import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { errorCode } from './errors.ts'

const runsFromSource = import.meta.url.endsWith('.ts')

/** Long enough to serve a batch of files, short enough to give the memory back soon. */
const IDLE_MS = 5_000

/** Tasks take turns, so one that never ends would hold up all others. */
const TASK_LIMIT_MS = 10 * 60_000

/** A low ceiling also makes the thread collect its garbage sooner. */
const resourceLimits = { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 16 }

function spawn(name: string, callerUrl: string): Worker {
  if (!runsFromSource)
    return new Worker(new URL(`./${name}.js`, import.meta.url), { resourceLimits })
  const loader = new URL('./load-typescript.mjs', import.meta.url)
  const workerData = new URL(`./${name}.ts`, callerUrl).href
  return new Worker(loader, { workerData, execArgv: [], resourceLimits })
}

/** Whether a task failed for want of memory or time. */
export const isExhausted = (error: unknown) =>
  ['ERR_WORKER_OUT_OF_MEMORY', 'ABORT_ERR'].includes(errorCode(error) ?? '')

interface TaskOptions {
  /** Ends the thread with the task, so that its memory is free for what follows. */
  isLarge?: boolean
  /** Parts of the input that move to the thread without a copy, and are empty afterwards. */
  handOver?: Uint8Array[]
}

/** Only a large array has its memory to itself, and so can move. */
export const movable = (arrays: Uint8Array[]) =>
  arrays.flatMap(({ buffer, byteLength }) =>
    buffer instanceof ArrayBuffer && buffer.byteLength === byteLength ? [buffer] : [],
  )

/**
 * Runs tasks in the worker thread `name`, which lies beside the caller and is an entry point of the
 * build. The worker answers each message with one message. Tasks take turns, which bounds memory.
 */
export function workerTask<Input, Output>(
  name: string,
  callerUrl: string,
): (input: Input, options?: TaskOptions) => Promise<Output> {
  let worker: Worker | undefined
  let idleTimer: NodeJS.Timeout | undefined
  let queue: Promise<unknown> = Promise.resolve()

  async function retire() {
    const retiring = worker
    worker = undefined
    await retiring?.terminate()
  }

  async function run(input: Input, { isLarge, handOver = [] }: TaskOptions): Promise<Output> {
    clearTimeout(idleTimer)
    const current = (worker ??= spawn(name, callerUrl))
    current.ref()
    try {
      current.postMessage(input, movable(handOver))
      const [output] = (await once(current, 'message', {
        signal: AbortSignal.timeout(TASK_LIMIT_MS),
      })) as [Output]
      if (isLarge) await retire()
      else {
        current.unref()
        idleTimer = setTimeout(() => void retire(), IDLE_MS).unref()
      }
      return output
    } catch (error) {
      await retire()
      throw error
    }
  }

  return (input, options = {}) => {
    const result = queue.then(() => run(input, options))
    queue = result.catch(() => {})
    return result
  }
}
