// Writes of many rows in few statements. A row's keys are its table's column names.
import type { Db } from './client.ts'
import { identifier, list, sql } from './sql.ts'

const BATCH_CHARACTERS = 8_000_000

function* jsonBatches(rows: object[]): Iterable<string> {
  let batch: string[] = []
  let size = 0
  for (const row of rows) {
    const json = JSON.stringify(row)
    batch.push(json)
    size += json.length
    if (size < BATCH_CHARACTERS) continue
    yield `[${batch.join(',')}]`
    batch = []
    size = 0
  }
  if (batch.length > 0) yield `[${batch.join(',')}]`
}

const recordsOf = (table: string, json: string) =>
  sql`json_populate_recordset(NULL::${identifier(table)}, ${json}::text::json)`

export async function insertRows(db: Db, table: string, rows: object[]) {
  const [first] = rows
  if (!first) return
  const columns = list(Object.keys(first).map(identifier))
  for (const json of jsonBatches(rows)) {
    await db.$executeRaw`INSERT INTO ${identifier(table)} (${columns}) SELECT ${columns} FROM ${recordsOf(table, json)}`
  }
}

export async function updateRows<Row extends object>(
  db: Db,
  table: string,
  key: keyof Row & string,
  rows: Row[],
) {
  const [first] = rows
  if (!first) return
  const columns = Object.keys(first)
    .filter((column) => column !== key)
    .map(identifier)
  const assignments = list(columns.map((column) => sql`${column} = given.${column}`))
  for (const json of jsonBatches(rows)) {
    await db.$executeRaw`
      UPDATE ${identifier(table)} stored SET ${assignments}
      FROM ${recordsOf(table, json)} given
      WHERE stored.${identifier(key)} = given.${identifier(key)}`
  }
}
