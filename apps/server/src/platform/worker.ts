// Work that could take any amount of memory runs in a child process. A thread would not do: when
// one allocation overshoots a thread's heap limit, V8 aborts the whole process.
import { fork, type ChildProcess } from 'node:child_process'
import { Socket } from 'node:net'
import { fileURLToPath } from 'node:url'
import { untranslated } from '@drydock/contracts'
import { createKeyedQueue } from './keyed-queue.ts'
import type { Answer } from './worker-process.ts'

const runsFromSource = import.meta.url.endsWith('.ts')

/** Long enough to serve a batch of files, short enough to give the memory back soon. */
const IDLE_MS = 5_000

const KEPT_ERROR_OUTPUT = 2_000

/** How Windows, which has no signals, reports an abort. */
const ABORTED = 134

const USUAL_LIMITS = {
  /** A low ceiling also makes the process collect its garbage sooner. */
  heapMegabytes: 1024,
  /** With the buffers, which lie outside the heap. */
  totalMegabytes: 2048,
  /** Tasks take turns, so one that never ends would hold up all others. */
  taskMs: 10 * 60_000,
}
type Limits = typeof USUAL_LIMITS

class WorkerLimitError extends Error {}

/** Whether a task failed for want of memory or time. */
export const isExhausted = (error: unknown) => error instanceof WorkerLimitError

function entryOf(name: string, callerUrl: string): [program: URL, ...rest: string[]] {
  if (!runsFromSource) return [new URL(`./${name}.js`, import.meta.url)]
  const source = new URL(`./${name}.ts`, callerUrl)
  return [new URL('./load-typescript.mjs', import.meta.url), source.href]
}

interface Worker {
  child: ChildProcess
  /** Gives the reason, once the process is gone. */
  ended: Promise<Error>
  /** Set while it has a task. */
  onEnd?: ((reason: Error) => void) | undefined
}

function startWorker(name: string, callerUrl: string, limits: Limits): Worker {
  const [program, ...rest] = entryOf(name, callerUrl)
  const child = fork(fileURLToPath(program), rest, {
    execArgv: [`--max-old-space-size=${limits.heapMegabytes}`, '--max-semi-space-size=8'],
    env: {
      ...process.env,
      WORKER_PARENT: String(process.pid),
      WORKER_MEGABYTES: String(limits.totalMegabytes),
    },
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  })
  let errorOutput = ''
  child.stderr?.on('data', (chunk: Buffer) => {
    errorOutput = (errorOutput + String(chunk)).slice(-KEPT_ERROR_OUTPUT)
  })
  const ended = new Promise<Error>((resolve) => {
    child.on('error', resolve)
    child.on('close', (code, signal) => {
      const Reason = signal || code === ABORTED ? WorkerLimitError : Error
      resolve(new Reason(untranslated(`${name} ended with ${signal ?? code}: ${errorOutput}`)))
    })
  })
  const worker: Worker = { child, ended }
  void ended.then((reason) => worker.onEnd?.(reason))
  return worker
}

/** An idle worker must not keep the server from ending. */
function keepServerAlive({ child }: Worker, how: 'ref' | 'unref') {
  child[how]()
  child.channel?.[how]()
  if (child.stderr instanceof Socket) child.stderr[how]()
}

async function sendTask<Output>(worker: Worker, input: object, taskMs: number) {
  const { child } = worker
  const timer = setTimeout(() => child.kill('SIGKILL'), taskMs)
  const answer = await new Promise<Answer<Output>>((resolve) => {
    child.once('message', resolve)
    worker.onEnd = (error) => resolve({ error })
    // If sending fails, the worker has ended, and `onEnd` reports why.
    child.send(input, () => {})
  }).finally(() => {
    clearTimeout(timer)
    worker.onEnd = undefined
  })
  if ('error' in answer) throw answer.error
  return answer.output
}

export interface TaskOptions {
  /** Goes to a second process, and so never waits for a long task. */
  isSmall?: boolean
  /** Ends the process with the task, so that its memory is free for what follows. */
  isLarge?: boolean
}

/** One process, started when it is needed, in which tasks take turns. */
function createLane<Input extends object, Output>(name: string, callerUrl: string, limits: Limits) {
  const runQueued = createKeyedQueue()
  let worker: Worker | undefined
  let idleTimer: NodeJS.Timeout | undefined

  async function retire() {
    const retiring = worker
    worker = undefined
    retiring?.child.kill('SIGKILL')
    await retiring?.ended
  }

  function runningWorker(): Worker {
    clearTimeout(idleTimer)
    if (!worker?.child.connected) worker = startWorker(name, callerUrl, limits)
    return worker
  }

  function leaveIdle(current: Worker) {
    keepServerAlive(current, 'unref')
    idleTimer = setTimeout(() => void retire(), IDLE_MS).unref()
  }

  async function run(input: Input, { isLarge }: TaskOptions): Promise<Output> {
    const current = runningWorker()
    keepServerAlive(current, 'ref')
    try {
      const output = await sendTask<Output>(current, input, limits.taskMs)
      if (isLarge) await retire()
      else leaveIdle(current)
      return output
    } catch (error) {
      await retire()
      throw error
    }
  }

  return {
    run: (input: Input, options: TaskOptions) => runQueued(name, () => run(input, options)),
    warmUp: () => void runQueued(name, async () => leaveIdle(runningWorker())).catch(() => {}),
  }
}

/**
 * Runs tasks in the worker `name`, which lies beside the caller, calls `answerTasks`, and is an
 * entry point of the build. Tasks take turns, which bounds memory. Input and output are copied, so
 * whatever is large goes through files.
 */
export function workerTask<Input extends object, Output>(
  name: string,
  callerUrl: string,
  ownLimits: Partial<Limits> = {},
) {
  const limits = { ...USUAL_LIMITS, ...ownLimits }
  const usualLane = createLane<Input, Output>(name, callerUrl, limits)
  const quickLane = createLane<Input, Output>(name, callerUrl, limits)
  const laneFor = ({ isSmall }: TaskOptions) => (isSmall ? quickLane : usualLane)

  const runTask = (input: Input, options: TaskOptions = {}) => laneFor(options).run(input, options)

  /** Lets the process start while the caller gathers its input. If it cannot, the task reports why. */
  const warmUp = (options: TaskOptions = {}) => laneFor(options).warmUp()

  return Object.assign(runTask, { warmUp })
}
