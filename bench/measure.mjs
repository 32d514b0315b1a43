// Clocks, and the lines that the benchmark prints.
import { setTimeout as sleep } from 'node:timers/promises'

const WARM_UP = 0.2
const PROBE_PAUSE_MS = 50

export async function timed(work) {
  const started = performance.now()
  await work()
  return performance.now() - started
}

export function summarise(times) {
  const sorted = times.toSorted((a, b) => a - b)
  const at = (share) => sorted[Math.ceil(sorted.length * share) - 1]
  return { median: at(0.5), p95: at(0.95), slowest: at(1) }
}

/** Times `runs` calls in turn, after a fifth as many that do not count. `work` gets the call's number. */
export async function sample(runs, work) {
  const warmUp = Math.floor(runs * WARM_UP)
  const times = []
  for (let run = 0; run < warmUp + runs; run++) times.push(await timed(() => work(run)))
  return summarise(times.slice(warmUp))
}

/** Times `work`, and how long `probe` takes meanwhile. `others` are probed beside it, each with its own pause. */
export async function probed(work, probe, ...others) {
  const running = timed(work)
  async function repeat({ probe: call, pauseMs }) {
    const times = []
    while (!(await Promise.race([running, sleep(pauseMs)]))) times.push(await timed(call))
    return summarise(times)
  }
  const [first, ...probes] = await Promise.all(
    [{ probe, pauseMs: PROBE_PAUSE_MS }, ...others].map(repeat),
  )
  return { ms: await running, probe: first, probes }
}

/** A quick reply is worth nothing unless it is the right one. */
export function expectCount(what, actual, expected) {
  if (actual !== expected) throw new Error(`${what}: expected ${expected}, but got ${actual}.`)
}

const rounded = (value) => Number(value.toPrecision(3)).toLocaleString('en')

/** Prints a figure, with its target if it has one: a ceiling `atMost`, or a minimum `atLeast`. */
export function report(name, value, unit, { atMost, atLeast } = {}) {
  const columns = [name.padEnd(64), `${rounded(value)} ${unit}`.padEnd(18)]
  if (atMost !== undefined)
    columns.push(`${value <= atMost ? 'met   ' : 'MISSED'} at most ${rounded(atMost)}`)
  if (atLeast !== undefined)
    columns.push(`${value >= atLeast ? 'met   ' : 'MISSED'} at least ${rounded(atLeast)}`)
  console.log(columns.join(' ').trimEnd())
}

export function reportTimes(name, times, targets = {}) {
  report(`${name}, median`, times.median, 'ms', { atMost: targets.median })
  report(`${name}, p95`, times.p95, 'ms', { atMost: targets.p95 })
}
