// Reads the column `content` of one row. `row` is what follows FROM, and must pin the bytes as well.
import type { Services } from '../context.ts'
import { notFound } from '../errors.ts'
import { sql, type Sql } from './sql.ts'

const PIECE_BYTES = 2 ** 17

/** As base64, which takes far less time and memory to read than the hexadecimal of a bytea. */
async function read(services: Services, bytes: Sql, row: Sql) {
  const [found] = await services.sql.query<{ encoded: string }[]>`
    SELECT encode(${bytes}, 'base64') AS encoded FROM ${row}`
  if (!found) throw notFound('The file was changed or deleted while it was being read.')
  return Buffer.from(found.encoded, 'base64')
}

export const readBytes = (services: Services, row: Sql) => read(services, sql`content`, row)

export async function* readPieces(services: Services, row: Sql) {
  for (let start = 1; ; start += PIECE_BYTES) {
    const bytes = sql`substring(content FROM ${start}::int FOR ${PIECE_BYTES}::int)`
    const piece = await read(services, bytes, row)
    if (piece.length > 0) yield piece
    if (piece.length < PIECE_BYTES) return
  }
}

/**
 * For a download. A piece is read when the client has taken the last, and no connection is held in
 * between. If the row goes meanwhile, the download breaks off short of its stated size.
 */
export const streamBytes = async (services: Services, row: Sql, size: number) => ({
  size,
  content: size > PIECE_BYTES ? readPieces(services, row) : await readBytes(services, row),
})
