// What plain SQL takes for the least that such work could be, on the same machine in the same run.
import { report, sample, summarise, timed } from './measure.mjs'
import { prose, seededRandom } from './seed/vocabulary.mjs'

const INSERTED = 10_000
const TEXT_BYTES = 2_000

/** A narrow copy of the issues, with four indexes. */
export async function addFloorTable(db) {
  await db.query(`
    CREATE TABLE floor_rows AS
    SELECT row_number() OVER () AS id, "projectId" AS project, status, "totalScore" AS score, sla, name, NULL::text AS body FROM issues;
    ALTER TABLE floor_rows ADD PRIMARY KEY (id);
    CREATE INDEX ON floor_rows (project, status, score);
    CREATE INDEX ON floor_rows (project, sla);
    CREATE INDEX ON floor_rows USING gin (name gin_trgm_ops)`)
}

async function timeInsert(db) {
  const random = seededRandom(3)
  const bodies = Array.from({ length: 100 }, () => prose(random, 400).slice(0, TEXT_BYTES))
  await db.query(
    `CREATE TEMPORARY TABLE new_rows AS
     SELECT id, project, status, score, sla, name, ($1::text[])[1 + id % 100] AS body FROM floor_rows LIMIT ${INSERTED}`,
    [bodies],
  )
  const times = []
  while (times.length < 5) {
    const insert = `
      INSERT INTO floor_rows SELECT (SELECT max(id) FROM floor_rows) + row_number() OVER (), project, status, score, sla, name, body || ''
      FROM new_rows`
    times.push(await timed(() => db.query(insert)))
  }
  return summarise(times).median
}

export async function measureFloor(db) {
  const { median: groupBy } = await sample(10, () =>
    db.query('SELECT status, score, sla < current_date, count(*) FROM floor_rows GROUP BY 1, 2, 3'),
  )
  const insert = await timeInsert(db)
  // Or its vacuum would run during the other measurements.
  await db.query('DROP TABLE floor_rows')
  report('Floor: one GROUP BY over all rows', groupBy, 'ms')
  report('Floor: insert 10,000 rows of 2 kB', insert, 'ms')
  return { groupBy, insert }
}

/** What it takes to copy a project's occurrences into a table with the same indexes. */
export async function timeOccurrenceInsert(db, projectId) {
  await db.query(`
    CREATE TABLE floor_occurrences (LIKE occurrences INCLUDING ALL);
    CREATE TEMPORARY TABLE new_occurrences AS SELECT * FROM occurrences WHERE "projectId" = '${projectId}'`)
  const ms = await timed(() => db.query('INSERT INTO floor_occurrences TABLE new_occurrences'))
  await db.query('DROP TABLE floor_occurrences, new_occurrences')
  return ms
}
