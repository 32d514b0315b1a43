// A worker that does what its task names, for the tests of workers.
import { writeFileSync } from 'node:fs'
import { answerTasks } from '../../src/platform/worker-process.ts'

const held = []

const WORKS = {
  pid: () => process.pid,
  fail() {
    throw new RangeError('Too long')
  },
  fillHeap() {
    for (;;) held.push(Array.from({ length: 1_000_000 }, () => 0.5))
  },
  fillBuffers() {
    // It stops by itself, so that a broken limit cannot take the machine's memory.
    while (held.length < 60) held.push(Buffer.alloc(10_000_000, 1))
    return new Promise((resolve) => setTimeout(resolve, 20_000))
  },
  spin({ pidFile }) {
    if (pidFile) writeFileSync(pidFile, String(process.pid))
    for (const end = Date.now() + 60_000; Date.now() < end;);
  },
}

answerTasks(async (task) => WORKS[task.work](task))
