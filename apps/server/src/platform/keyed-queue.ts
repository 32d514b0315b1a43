/** Returns a function that runs tasks with the same key one after another, within this process. */
export function createKeyedQueue() {
  const lastInLine = new Map<string, Promise<unknown>>()

  return async <Result>(key: string, work: () => Promise<Result>): Promise<Result> => {
    const turn = (lastInLine.get(key) ?? Promise.resolve()).then(work, work)
    lastInLine.set(key, turn)
    try {
      return await turn
    } finally {
      if (lastInLine.get(key) === turn) lastInLine.delete(key)
    }
  }
}
