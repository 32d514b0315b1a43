import { expect } from 'vitest'

const asLines = (rows) => rows.map((row) => JSON.stringify(row)).toSorted()

const OF_ISSUE = 'FROM occurrences o WHERE o."issueId" = issue_contents."issueId"'

/** Where the values of a dropped column are now. */
const MOVED = {
  issue_contents: {
    assets: `(SELECT coalesce(jsonb_agg(asset || jsonb_strip_nulls(jsonb_build_object('evidence', evidence, 'key', key)) ORDER BY position), '[]')
      ${OF_ISSUE} AND position > 0)`,
    scannedKeys: `ARRAY(SELECT key ${OF_ISSUE} AND key <> '' ORDER BY position)`,
  },
}

/** Rebuilt from the other columns. `upgraded-scans.test.ts` checks the result. */
const DERIVED = { issue_contents: ['searchText', 'isIndexed'] }

function withoutDerived({ name, columns, rows }) {
  const isKept = (_, index) => !DERIVED[name]?.includes(columns[index])
  return { name, columns: columns.filter(isKept), rows: rows.map((row) => row.filter(isKept)) }
}

async function storedRows(pool, { name, columns }) {
  const { fields } = await pool.query(`SELECT * FROM ${name} LIMIT 0`)
  const BYTEA = 17
  const values = columns.map((column) =>
    fields.find((field) => field.name === column)?.dataTypeID === BYTEA
      ? `encode("${column}", 'base64')`
      : `${MOVED[name]?.[column] ?? `"${column}"`}::text`,
  )
  return (await pool.query({ text: `SELECT ${values.join()} FROM ${name}`, rowMode: 'array' })).rows
}

/** A migration that moves or rewrites data on purpose must say in MOVED where that data went. */
export async function expectEveryValue(pool, archive, { wasRestored }) {
  for (const table of archive.tables.map(withoutDerived)) {
    const rows = await storedRows(pool, table)
    // The original also has its finished jobs, and those that its schedules add at the start.
    const isArchived = ([id]) => table.rows.some((row) => row[0] === id)
    const stored = asLines(
      table.name === 'pgboss.job' && !wasRestored ? rows.filter(isArchived) : rows,
    )
    // A restore ends sign-ins on purpose.
    const expected = wasRestored && table.name === 'sessions' ? [] : asLines(table.rows)
    expect({ [table.name]: stored }).toEqual({ [table.name]: expected })
  }
}
