// A seeded database for each run, which the run may change.
import { addFloorTable } from './floor.mjs'
import { seed, withDatabase } from './seed/index.mjs'

function storageIn(server, name) {
  const url = new URL(server.databaseUrl)
  url.pathname = name
  return { ...server, databaseUrl: url.href }
}

/** Seeds once on each PostgreSQL server, and then works on copies. */
export async function withSeededCopy(server, issues, work) {
  const [seeded, copy] = [`drydock_bench_seed_${issues}`, `drydock_bench_run_${issues}`]
  const run = (statement) => withDatabase(server, (db) => db.query(statement))
  await run(`DROP DATABASE IF EXISTS ${copy}`)

  if ((await run(`SELECT FROM pg_database WHERE datname = '${seeded}'`)).rowCount === 0) {
    console.error(`Seeding ${issues.toLocaleString('en')} issues.`)
    // Renamed when it is whole, so that an interrupted seeding is not used.
    await run(`CREATE DATABASE ${copy}`)
    await seed(storageIn(server, copy), issues, addFloorTable)
    await run(`ALTER DATABASE ${copy} RENAME TO ${seeded}`)
  }

  await run(`CREATE DATABASE ${copy} TEMPLATE ${seeded} STRATEGY FILE_COPY`)
  try {
    return await work(storageIn(server, copy))
  } finally {
    await run(`DROP DATABASE ${copy} WITH (FORCE)`)
  }
}
