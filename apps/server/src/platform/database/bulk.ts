// Writes of many rows in few statements. A row's keys are its table's column names.
import type { Db } from './client.ts'
import { identifier, list, sql, type Sql } from './sql.ts'

const BATCH_CHARACTERS = 8_000_000

type Row = Record<string, unknown>

const isEmptyList = (value: unknown) => Array.isArray(value) && value.length === 0

const isSame = (a: unknown, b: unknown) =>
  a === b ||
  (a instanceof Date && b instanceof Date && a.getTime() === b.getTime()) ||
  (isEmptyList(a) && isEmptyList(b))

function pick(row: Row, columns: string[]): Row {
  const picked: Row = {}
  for (const column of columns) picked[column] = row[column]
  return picked
}

function* jsonBatches(rows: Row[], columns: string[]): Iterable<string> {
  let batch: string[] = []
  let size = 0
  for (const row of rows) {
    const json = JSON.stringify(pick(row, columns))
    batch.push(json)
    size += json.length
    if (size < BATCH_CHARACTERS) continue
    yield `[${batch.join(',')}]`
    batch = []
    size = 0
  }
  if (batch.length > 0) yield `[${batch.join(',')}]`
}

/** The rows as relations. Most columns are alike in all rows, and those are sent once. */
function* relationsOf(table: string, rows: object[], columns: string[]): Iterable<Sql> {
  const all = rows as Row[]
  const [first = {}] = all
  const varying = columns.filter((column) => all.some((row) => !isSame(row[column], first[column])))
  const alike = pick(
    first,
    columns.filter((column) => !varying.includes(column)),
  )
  const defaults = sql`json_populate_record(NULL::${identifier(table)}, ${JSON.stringify(alike)}::text::json)`
  for (const json of jsonBatches(all, varying))
    yield sql`json_populate_recordset(${defaults}, ${json}::text::json)`
}

export async function insertRows(db: Db, table: string, rows: object[]) {
  const [first] = rows
  if (!first) return
  const names = Object.keys(first)
  const columns = list(names.map(identifier))
  for (const given of relationsOf(table, rows, names))
    await db.$executeRaw`INSERT INTO ${identifier(table)} (${columns}) SELECT ${columns} FROM ${given}`
}

/** Writes `columns`, or else all that the rows have. */
export async function updateRows<Stored extends object>(
  db: Db,
  table: string,
  key: keyof Stored & string,
  rows: Stored[],
  columns = Object.keys(rows[0] ?? {}).filter((column) => column !== key),
) {
  if (columns.length === 0) return
  const assignments = list(
    columns.map(identifier).map((column) => sql`${column} = given.${column}`),
  )
  for (const given of relationsOf(table, rows, [key, ...columns])) {
    await db.$executeRaw`
      UPDATE ${identifier(table)} stored SET ${assignments} FROM ${given} given
      WHERE stored.${identifier(key)} = given.${identifier(key)}`
  }
}
