import type pg from 'pg'

const LOCK = 72_707_370

/** Runs `work` under a lock that all servers on the database share. `work` may use the pool. */
export async function withStartupLock(pool: pg.Pool, work: () => Promise<void>) {
  // The embedded database has no connection to spare, and no other server.
  if (pool.options.max === 1) return work()
  const client = await pool.connect()
  try {
    await client.query('SELECT pg_advisory_lock($1)', [LOCK])
    await work()
  } finally {
    // Closing the connection frees the lock.
    client.release(true)
  }
}
