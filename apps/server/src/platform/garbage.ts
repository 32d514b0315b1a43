import { setFlagsFromString } from 'node:v8'

let runningTasks = 0

/**
 * Left to itself, V8 lets garbage grow to several times the live heap, which doubles the memory of a
 * large import or export. Call the function that this gives when the task ends.
 */
export function collectEagerly(): () => void {
  if (runningTasks++ === 0) setFlagsFromString('--heap-growing-percent=30')
  return () => {
    if (--runningTasks === 0) setFlagsFromString('--heap-growing-percent=0')
  }
}
