import type { OnProgress } from '../modules/system/backup/index.ts'

export const formatCount = (count: number) => count.toLocaleString('en')

/** One line that counts up in a terminal, and a line for each tenth in a log. */
export function showProgress(activity: string): OnProgress {
  const { stderr } = process
  const steps = stderr.isTTY ? 100 : 10
  let shownStep = 0
  return (done, total) => {
    const step = Math.floor((done / total) * steps)
    if (step === shownStep) return
    shownStep = step
    const line = `${activity}: ${Math.floor((done / total) * 100)}% of ${formatCount(total)} rows`
    // The cursor goes back to the start, where the next line, or an error, covers this one.
    stderr.write(stderr.isTTY && done < total ? `${line}\r` : `${line}\n`)
  }
}
