import pg from 'pg'
import { vi } from 'vitest'

/** The most characters that the database sent in answer to one statement during `work`. */
export async function largestReplyDuring(work) {
  const sizes = new Map()
  const { handleDataRow } = pg.Query.prototype
  const spy = vi.spyOn(pg.Query.prototype, 'handleDataRow').mockImplementation(function (row) {
    sizes.set(this, (sizes.get(this) ?? 0) + row.length)
    handleDataRow.call(this, row)
  })
  try {
    await work()
    return Math.max(...sizes.values())
  } finally {
    spy.mockRestore()
  }
}
