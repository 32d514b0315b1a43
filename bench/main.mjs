// docs/running/performance.md says what this measures, and how to run it.
import { mkdtemp, rm } from 'node:fs/promises'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { readCast } from './cast.mjs'
import { createClient } from './client.mjs'
import { withSeededCopy } from './databases.mjs'
import { measureFloor } from './floor.mjs'
import { report } from './measure.mjs'
import { browser } from './parts/browser.mjs'
import { changes } from './parts/changes.mjs'
import { crowd, replicas } from './parts/crowd.mjs'
import { csv } from './parts/csv.mjs'
import { downloads } from './parts/downloads.mjs'
import { embedded } from './parts/embedded.mjs'
import { estate } from './parts/estate.mjs'
import { imports } from './parts/imports.mjs'
import { largeFile } from './parts/large-file.mjs'
import { priorities } from './parts/priorities.mjs'
import { dashboards, pages, search } from './parts/reads.mjs'
import { networkReports, reports } from './parts/reports.mjs'
import { streams } from './parts/streams.mjs'
import { waits } from './parts/waits.mjs'
import { FEWEST_ISSUES, seed, withDatabase } from './seed/index.mjs'
import { withServer } from './server.mjs'

const CROWD = 50
const EMBEDDED_ISSUES = 50_000
const IDLE_MS = 3_000

/** These share one server, whose peak memory is that of them all. */
const SHARED = { pages, search, dashboards, csv, changes, streams, crowd, replicas, imports, waits }

/** Each of these starts a server of its own. */
const APART = {
  browser: [browser],
  priorities: [priorities],
  estate: [estate],
  reports: [reports],
  'large-file': [
    largeFile('typical', { wait: true }),
    largeFile('evidence', { wait: true }),
    largeFile('typical', { wait: false }),
  ],
  downloads,
  'network-reports': [700, 7_000].flatMap(networkReports),
}

const PARTS = [...Object.keys(SHARED), ...Object.keys(APART), 'embedded']

function refuse(problem) {
  console.error(problem)
  process.exit(2)
}

function readOptions() {
  const text = (fallback) => ({ type: 'string', default: fallback })
  const { values } = parseArgs({
    options: {
      issues: text('1000000'),
      seconds: text('60'),
      only: text(PARTS.join()),
      sarif: text(),
      'large-sarif': text(),
    },
  })
  const [issues, seconds] = [Number(values.issues), Number(values.seconds)]
  const only = values.only.split(',')
  if (!Number.isInteger(issues) || issues < FEWEST_ISSUES)
    refuse(`--issues must be a whole number, ${FEWEST_ISSUES} or more.`)
  if (!(seconds > 0)) refuse('--seconds must be a number above 0.')
  if (only.some((name) => !PARTS.includes(name))) refuse(`--only takes: ${PARTS.join(', ')}.`)
  return { issues, seconds, only, sarif: values.sarif, largeSarif: values['large-sarif'] }
}

/** Gives `work` all that a part needs: a running server, its callers, and `given`. */
const onStage = (storage, given, work) =>
  withServer(storage, (server) => {
    const as = ({ token }) => createClient(server.url, token)
    return work({ ...given, server, admin: server.admin, as })
  })

async function onPostgres(storage, db, options) {
  const chosen = (parts) => Object.entries(parts).filter(([name]) => options.only.includes(name))
  const { rows } = await db.query('SHOW server_version')
  console.log(`PostgreSQL ${rows[0].server_version}, ${options.issues.toLocaleString('en')} issues`)

  /** Waits for the jobs that the last measurement left, so that they do not slow the next. */
  async function settle() {
    const unfinished = `SELECT FROM pgboss.job WHERE state < 'completed' AND start_after <= now() LIMIT 1`
    while ((await db.query(unfinished)).rowCount > 0) await sleep(100)
  }

  const [floor, cast] = [await measureFloor(db), await readCast(db, CROWD)]
  const given = { options, storage, db, settle, floor, cast }
  await onStage(storage, given, async (stage) => {
    await sleep(IDLE_MS)
    report('Memory, idle', stage.server.megabytes(), 'MB', { atMost: 200 })
    for (const [, part] of chosen(SHARED)) await settle().then(() => part(stage))
    report('Memory, peak', stage.server.peakMegabytes(), 'MB', { atMost: 600 })
  })
  for (const part of chosen(APART).flatMap(([, parts]) => parts))
    await onStage(storage, given, part)
}

async function onEmbedded(storage, options) {
  await seed(storage, EMBEDDED_ISSUES)
  const cast = await withDatabase(storage, (db) => readCast(db, 0))
  // The server holds the only connection, so its jobs cannot be watched.
  await onStage(storage, { options, cast, settle: () => sleep(IDLE_MS) }, embedded)
}

const options = readOptions()
const databaseUrl = process.env.BENCH_DATABASE_URL ?? process.env.TEST_DATABASE_URL
const dataDir = await mkdtemp(join(tmpdir(), 'drydock-bench-'))
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}`)
try {
  if (options.only.some((name) => name !== 'embedded')) {
    await withSeededCopy({ databaseUrl, dataDir }, options.issues, (storage) =>
      withDatabase(storage, (db) => onPostgres(storage, db, options)),
    )
  }
  if (options.only.includes('embedded')) await onEmbedded({ dataDir }, options)
} finally {
  await rm(dataDir, { recursive: true })
}
