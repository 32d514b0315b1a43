// Writes of many rows in few statements. A row's keys are its table's column names.
import { setImmediate } from 'node:timers/promises'
import { pick } from '../collections.ts'
import type { Database } from './client.ts'
import { identifier, list, sql, type Sql } from './sql.ts'

const BATCH_CHARACTERS = 8_000_000
const SLOW_CHARACTERS = 50_000

type Row = Record<string, unknown>

const isEmptyList = (value: unknown) => Array.isArray(value) && value.length === 0

const isSame = (a: unknown, b: unknown) =>
  a === b ||
  (a instanceof Date && b instanceof Date && a.getTime() === b.getTime()) ||
  (isEmptyList(a) && isEmptyList(b))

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

/** Goes row by row, since going down each column would fetch every row from memory many times. */
function valuesInCommon([first = {}, ...others]: Row[], columns: string[]): Row {
  let common = columns.map((column) => [column, first[column]] as const)
  for (const row of others) {
    const isInRow = ([column, value]: (typeof common)[number]) => isSame(row[column], value)
    if (!common.every(isInRow)) common = common.filter(isInRow)
  }
  return Object.fromEntries(common)
}

/** The rows as SQL table expressions. A column with the same value in all rows is sent once. */
function* relationsOf(table: string, rows: object[], columns: string[]): Iterable<Sql> {
  const all = rows as Row[]
  const alike = valuesInCommon(all, columns)
  const varying = columns.filter((column) => !Object.hasOwn(alike, column))
  const defaults = sql`jsonb_populate_record(NULL::${identifier(table)}, ${JSON.stringify(alike)}::jsonb)`
  for (const json of jsonBatches(all, varying))
    yield sql`jsonb_populate_recordset(${defaults}, ${json}::jsonb)`
}

/** Writes the columns in `names`, or else all that the rows have. */
export function* inserts(
  table: string,
  rows: object[],
  names = Object.keys(rows[0] ?? {}),
): Iterable<Sql> {
  if (rows.length === 0) return
  const columns = list(names.map(identifier))
  for (const given of relationsOf(table, rows, names))
    yield sql`INSERT INTO ${identifier(table)} (${columns}) SELECT ${columns} FROM ${given}`
}

/** Writes `columns`, or else all that the rows have. */
export function* updates<Stored extends object>(
  table: string,
  key: keyof Stored & string,
  rows: Stored[],
  columns = Object.keys(rows[0] ?? {}).filter((column) => column !== key),
): Iterable<Sql> {
  if (columns.length === 0) return
  const assignments = list(
    columns.map(identifier).map((column) => sql`${column} = given.${column}`),
  )
  for (const given of relationsOf(table, rows, [key, ...columns])) {
    yield sql`
      UPDATE ${identifier(table)} stored SET ${assignments} FROM ${given} given
      WHERE stored.${identifier(key)} = given.${identifier(key)}`
  }
}

const sizeOf = ({ values }: Sql) =>
  values.reduce<number>((sum, value) => sum + (typeof value === 'string' ? value.length : 0), 0)

const asOneStatement = (writes: Sql[]) =>
  sql`WITH ${list(writes.map((write, index) => sql`${identifier(`write${index}`)} AS (${write})`))} SELECT`

/** Combines writes into as few statements as their size allows. No two may touch the same row. */
export async function* together(...groups: Iterable<Sql>[]): AsyncIterable<Sql> {
  let writes: Sql[] = []
  let size = 0
  for (const group of groups) {
    for (const write of group) {
      writes.push(write)
      size += sizeOf(write)
      // Writing out many rows takes a while, and other requests wait meanwhile.
      if (sizeOf(write) > SLOW_CHARACTERS) await setImmediate()
      if (size < BATCH_CHARACTERS) continue
      yield asOneStatement(writes)
      writes = []
      size = 0
    }
  }
  if (writes.length > 0) yield asOneStatement(writes)
}

/** Runs the statements one by one. A generator can build the next while the database is busy. */
export async function runAll(database: Database, statements: Iterable<Sql> | AsyncIterable<Sql>) {
  let running: Promise<unknown> | undefined
  try {
    for await (const statement of statements) {
      await running
      running = database.sql.execute`${statement}`
      // It may fail while the next is being built, and is awaited after that.
      running.catch(() => {})
    }
  } finally {
    await running
  }
}

export const insertRows = (database: Database, table: string, rows: object[]) =>
  runAll(database, inserts(table, rows))

export const updateRows = <Stored extends object>(
  database: Database,
  table: string,
  key: keyof Stored & string,
  rows: Stored[],
) => runAll(database, updates(table, key, rows))
