// Runs SQL straight on the driver, since Prisma's engine costs more than most statements do.
import pg from 'pg'
import { Prisma } from '../../generated/client.ts'
import { statementName } from './prepared.ts'

/** A pool, or one of its connections. */
export type Queryable = Pick<pg.ClientBase, 'query'>

/** The protocol counts a statement's parameters in 16 bits. */
export const MOST_PARAMETERS = 65_535

const { builtins, getTypeParser } = pg.types

/** Parsers that make the driver return the same types as Prisma's models. */
const PARSERS = new Map<number, (text: string) => unknown>([
  [builtins.DATE, (text) => new Date(text)],
  [builtins.INT8, BigInt],
  [builtins.NUMERIC, (text) => new Prisma.Decimal(text)],
])

const types: pg.CustomTypesConfig = {
  getTypeParser: (id: number) => PARSERS.get(id) ?? (getTypeParser(id) as unknown),
}

/** The driver would write an instant in this machine's time zone. */
function parameterOf(value: unknown): unknown {
  if (value instanceof Date) return value.toISOString()
  return Array.isArray(value) ? value.map(parameterOf) : value
}

export interface SqlRunner {
  /** Gives the rows. Nothing checks their type. */
  query: <Rows extends unknown[] = unknown[]>(
    strings: TemplateStringsArray,
    ...parts: unknown[]
  ) => Promise<Rows>
  /** Gives the number of rows that it touched. */
  execute: (strings: TemplateStringsArray, ...parts: unknown[]) => Promise<number>
  /** For a library that writes its own statements, with `$1` for the first value. */
  queryText: (text: string, values: unknown[]) => Promise<unknown[]>
}

export function createSqlRunner(connection: () => Queryable): SqlRunner {
  function run(text: string, values: unknown[]) {
    if (values.length > MOST_PARAMETERS)
      throw new Error(`A statement has ${values.length} parameters`)
    return connection().query<object>({
      name: statementName({ sql: text }),
      text,
      values: values.map(parameterOf),
      types,
    })
  }

  function runTemplate(strings: TemplateStringsArray, parts: unknown[]) {
    const { text, values } = Prisma.sql(strings, ...parts)
    return run(text, values)
  }

  return {
    query: async <Rows>(strings: TemplateStringsArray, ...parts: unknown[]) =>
      (await runTemplate(strings, parts)).rows as Rows,
    execute: async (strings, ...parts) => (await runTemplate(strings, parts)).rowCount ?? 0,
    queryText: async (text, values) => (await run(text, values)).rows,
  }
}
