/** Gives a function that runs work of the same key one after another, within this process. */
export function takeTurns() {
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
