// What must hold after a workload, whatever happened to its servers.
import { expect } from 'vitest'
import { createCaller } from '../../apps/server/test/support/caller.ts'
import { say } from '../../apps/server/test/support/files.ts'
import { connect } from '../../apps/server/src/platform/database/connect.ts'
import { createLogger } from '../../apps/server/src/platform/logger.ts'
import { eventually, FINDINGS } from './workload.ts'

export const METRICS_TOKEN = 'only-for-the-scraper'

export async function scrape(url) {
  const scraper = createCaller(url, { authorization: `Bearer ${METRICS_TOKEN}` })
  return (await scraper.request('GET', '/metrics').expect(200)).text
}

/** Opens the database of a server with these settings. The embedded one must not be in use. */
export async function inDatabase({ DATABASE_URL, DATA_DIR }, use) {
  const config = { databaseUrl: DATABASE_URL, dataDir: DATA_DIR }
  const { pool, close } = await connect(config, createLogger('silent'))
  try {
    return await use(async (text, values) => (await pool.query(text, values)).rows, pool)
  } finally {
    await close()
  }
}

/** A mail that was being sent at a fault is taken up after five minutes. This skips them. */
export const skipMailPause = (settings) =>
  inDatabase(settings, (query) =>
    query('UPDATE mails SET "nextAttempt" = now() WHERE "nextAttempt" IS NOT NULL'),
  )

/** Waits until no job and no mail is left. A last message wakes the sender, as the next minute would. */
export async function finishWork(url, { headers, issues }) {
  await say(createCaller(url, headers), { id: issues[0] }, { text: 'The end' })
  const backlog = async () =>
    (await scrape(url)).match(/^drydock_(jobs|mails|database_up).* [^0].*/gm)
  await eventually(backlog).toEqual(['drydock_database_up 1'])
}

export const messageIdsOf = ({ mails }) =>
  mails.map(({ headers }) => /^Message-ID:\s*(.*)/im.exec(headers)[1])

async function findLosses(query, team, acknowledged) {
  const inProject = `"projectId" = '${team.project.id}'`
  const names = async (text) => (await query(text)).map(({ name }) => name)
  const missing = (expected, found) => expected.filter((name) => !found.includes(name))
  const bulkChanges = await query(`
    SELECT comment AS name, count(*)::int FROM issue_changes WHERE starts_with(comment, 'bulk-') GROUP BY comment`)
  const imports = await query(`
    SELECT source AS name, state, error,
      (SELECT count(*)::int FROM issues i WHERE i.source = m.source) AS count
    FROM imports m WHERE ${inProject}`)
  const [{ issues, lastNumber }] = await query(
    `SELECT count(*)::int AS issues, max(number) AS "lastNumber" FROM issues WHERE ${inProject}`,
  )
  const [{ notifications }] = await query(`
    SELECT count(*)::int AS notifications FROM notifications n
    JOIN users u ON u.id = n."userId" AND u.login = 'member'`)

  return {
    lostMessages: missing(acknowledged.chat, await names('SELECT text AS name FROM messages')),
    lostBulkChanges: missing(
      acknowledged.bulk,
      bulkChanges.map(({ name }) => name),
    ),
    partialBulkChanges: bulkChanges.filter(({ count }) => count !== team.issues.length),
    lostImports: missing(
      [...acknowledged.import, ...acknowledged.queuedImport],
      imports.map(({ name }) => name),
    ),
    partialImports: imports.filter(({ state, count }) => state !== 'done' || count !== FINDINGS),
    issuesOfNoImport: issues - team.issues.length - imports.length * FINDINGS,
    skippedNumbers: lastNumber - issues,
    lostNotifications: await names(`
      SELECT type AS name FROM audit_records a
      WHERE ${inProject} AND (type IN ('message.created', 'import.finished') OR details->'fields' ? 'status')
        AND NOT EXISTS (SELECT FROM notifications WHERE cause = a.id::text)`),
    lostMails: notifications - new Set(messageIdsOf(team.smtp)).size,
  }
}

export async function expectNothingLost(settings, team, { acknowledged }) {
  expect(Object.values(acknowledged)).not.toContainEqual([])
  expect(await inDatabase(settings, (query) => findLosses(query, team, acknowledged))).toEqual({
    lostMessages: [],
    lostBulkChanges: [],
    partialBulkChanges: [],
    lostImports: [],
    partialImports: [],
    issuesOfNoImport: 0,
    skippedNumbers: 0,
    lostNotifications: [],
    lostMails: 0,
  })
}
