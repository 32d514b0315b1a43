import { once } from 'node:events'
import { Worker } from 'node:worker_threads'

const runsFromSource = import.meta.url.endsWith('.ts')

/** Long enough to serve a batch of files, short enough to give the memory back soon. */
const IDLE_MS = 5_000

function spawn(name: string, callerUrl: string): Worker {
  if (!runsFromSource) return new Worker(new URL(`./${name}.js`, import.meta.url))
  const loader = new URL('./load-typescript.mjs', import.meta.url)
  return new Worker(loader, { workerData: new URL(`./${name}.ts`, callerUrl).href, execArgv: [] })
}

/**
 * Runs tasks in the worker thread `name`, which lies beside the caller and is an entry point of the
 * build. The worker answers each message with one message. Tasks take turns, which bounds memory.
 */
export function workerTask<Input, Output>(
  name: string,
  callerUrl: string,
): (input: Input) => Promise<Output> {
  let worker: Worker | undefined
  let idleTimer: NodeJS.Timeout | undefined
  let queue: Promise<unknown> = Promise.resolve()

  function retire() {
    void worker?.terminate()
    worker = undefined
  }

  async function run(input: Input): Promise<Output> {
    clearTimeout(idleTimer)
    const current = (worker ??= spawn(name, callerUrl))
    current.ref()
    try {
      current.postMessage(input)
      const [output] = (await once(current, 'message')) as [Output]
      current.unref()
      idleTimer = setTimeout(retire, IDLE_MS).unref()
      return output
    } catch (error) {
      retire()
      throw error
    }
  }

  return (input) => {
    const result = queue.then(() => run(input))
    queue = result.catch(() => {})
    return result
  }
}
