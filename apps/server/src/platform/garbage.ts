// Settings of V8 that keep the server's memory small.
import { setFlagsFromString } from 'node:v8'

/** Left to itself, V8 lets garbage grow to several times the live heap. */
const USUAL_GROWTH = '--heap-growing-percent=60'

let runningTasks = 0

/** Call it before the database is opened. */
export function limitMemory({ isEmbedded }: { isEmbedded: boolean }) {
  setFlagsFromString(USUAL_GROWTH)
  // Optimising Prisma's compiler takes 50 MB, though its results are cached. PGlite needs the speed.
  if (!isEmbedded) setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up')
}

/** For a large import or export. Call the function that this gives when the task ends. */
export function collectEagerly(): () => void {
  if (runningTasks++ === 0) setFlagsFromString('--heap-growing-percent=30')
  return () => {
    if (--runningTasks === 0) setFlagsFromString(USUAL_GROWTH)
  }
}
