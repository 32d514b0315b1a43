import type pg from 'pg'

/** The same text for a value on every server, and no time limit that was meant for requests. */
const SETTINGS = `
  SET LOCAL TIME ZONE 'UTC';
  SET LOCAL datestyle = 'ISO, YMD';
  SET LOCAL intervalstyle = 'postgres';
  SET LOCAL extra_float_digits = 3;
  SET LOCAL statement_timeout = 0;
  SET LOCAL idle_in_transaction_session_timeout = 0`

/** Not Prisma's transaction, which has a time limit and knows only the latest schema. */
export async function inLongTransaction<Result>(
  pool: pg.Pool,
  mode: 'ISOLATION LEVEL REPEATABLE READ READ ONLY' | 'ISOLATION LEVEL READ COMMITTED',
  work: (client: pg.PoolClient) => Promise<Result>,
): Promise<Result> {
  const client = await pool.connect()
  try {
    await client.query(`BEGIN ${mode}; ${SETTINGS}`)
    const result = await work(client)
    await client.query('COMMIT')
    return result
  } catch (error) {
    // If the connection is gone, so is the transaction, and the first error says why.
    await client.query('ROLLBACK').catch(() => {})
    throw error
  } finally {
    client.release()
  }
}
