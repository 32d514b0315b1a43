import { spawn } from 'node:child_process'
import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { isExhausted, workerTask } from '../../src/platform/worker.ts'

const BESIDE = new URL('../support/', import.meta.url).href
const PATIENT = { timeout: 20_000 }

const greedy = (limits) => workerTask('greedy-worker', BESIDE, limits)
const failureOf = (task) => task.catch((error) => error)

/** In a container, nothing may collect an orphan that has ended, and it stays listed as Z. */
async function isRunning(pid) {
  try {
    process.kill(Number(pid), 0)
  } catch {
    return false
  }
  return !(await readFile(`/proc/${pid}/stat`, 'utf8').catch(() => '')).includes(') Z ')
}

test('one other process serves task after task, and passes on what a task throws', async () => {
  const run = greedy()
  const pid = await run({ work: 'pid' })
  expect(pid).not.toBe(process.pid)
  expect(await run({ work: 'pid' })).toBe(pid)
  const error = await failureOf(run({ work: 'fail' }))
  expect([error.name, error.message, isExhausted(error)]).toEqual(['RangeError', 'Too long', false])
})

test('a small task does not wait for a long one', async () => {
  const run = greedy()
  const usual = await run({ work: 'pid' })
  const spinning = failureOf(run({ work: 'spin' }))
  expect(await run({ work: 'pid' }, { isSmall: true })).not.toBe(usual)
  expect(await isRunning(usual)).toBe(true)
  process.kill(usual, 'SIGKILL')
  await spinning
})

test('warming up neither replaces a worker nor disturbs its task', async () => {
  const run = greedy()
  run.warmUp()
  const first = run({ work: 'pid' })
  run.warmUp()
  expect(await run({ work: 'pid' })).toBe(await first)
})

test.each([
  ['fillHeap', { heapMegabytes: 64 }],
  ['fillBuffers', { totalMegabytes: 400 }],
])('a task that does %s fails alone, and the one behind it runs', async (work, limits) => {
  const run = greedy(limits)
  const [error, pid] = await Promise.all([failureOf(run({ work })), run({ work: 'pid' })])
  expect([isExhausted(error), pid]).toEqual([true, expect.any(Number)])
})

test('a task that never ends is ended', async () => {
  expect(isExhausted(await failureOf(greedy({ taskMs: 500 })({ work: 'spin' })))).toBe(true)
})

test('a worker that cannot start is a fault, not a want of memory', async () => {
  const run = workerTask('missing-worker', BESIDE)
  run.warmUp()
  const error = await failureOf(run({}))
  expect([isExhausted(error), error.message]).toEqual([
    false,
    expect.stringContaining('Cannot find module'),
  ])
})

test('a busy worker dies with a server that is killed', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'drydock-test-'))
  onTestFinished(() => rm(folder, { recursive: true }))
  const pidFile = join(folder, 'pid')
  const program = `
    import { workerTask } from '${new URL('../../src/platform/worker.ts', import.meta.url).href}'
    await workerTask('greedy-worker', '${BESIDE}')(${JSON.stringify({ work: 'spin', pidFile })})`
  const server = spawn(process.execPath, ['--import=tsx', '--input-type=module', '-e', program])
  onTestFinished(() => void server.kill('SIGKILL'))

  await expect.poll(() => readFile(pidFile, 'utf8'), PATIENT).toMatch(/^\d+$/)
  const pid = await readFile(pidFile, 'utf8')
  expect(await isRunning(pid)).toBe(true)
  server.kill('SIGKILL')
  await expect.poll(() => isRunning(pid), PATIENT).toBe(false)
})
