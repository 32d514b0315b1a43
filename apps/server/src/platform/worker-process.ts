// The child's side of worker.ts.
import { writeFile } from 'node:fs/promises'
import { Worker } from 'node:worker_threads'

export type Answer<Output> = { output: Output } | { error: unknown }

/** It runs in a thread, since a task may keep the main one busy for minutes. */
const WATCHDOG = `
  const { WORKER_PARENT, WORKER_MEGABYTES } = process.env
  setInterval(() => {
    const isOrphan = process.ppid !== Number(WORKER_PARENT)
    if (isOrphan || process.memoryUsage.rss() > WORKER_MEGABYTES * 2 ** 20)
      process.kill(process.pid, 'SIGKILL')
  }, 100)`

/** Answers each task of the server with what `run` gives or throws. */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- only the worker knows its tasks
export function answerTasks<Task>(run: (task: Task) => Promise<unknown>) {
  new Worker(WATCHDOG, { eval: true, execArgv: [] }).unref()
  // When memory runs out, Linux then ends this process and not the server. Other systems lack the file.
  writeFile('/proc/self/oom_score_adj', '1000').catch(() => {})
  // A terminal or a service manager signals all processes, and the server still waits for this task.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {})

  const send = (answer: Answer<unknown>) => process.send?.(answer)
  process.on('message', (task: Task) => {
    run(task).then(
      (output) => send({ output }),
      (error: unknown) => send({ error }),
    )
  })
}
