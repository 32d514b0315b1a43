// `$queryRaw` without Prisma's engine, which costs more than most of these queries do.
import pg from 'pg'
import { Prisma } from '../../generated/client.ts'
import { statementName } from './prepared.ts'

const { builtins, getTypeParser } = pg.types

/** Where the driver's own values differ from those that Prisma gives inside a transaction. */
const PARSERS = new Map<number, (text: string) => unknown>([
  [builtins.DATE, (text) => new Date(text)],
  [builtins.INT8, BigInt],
  [builtins.NUMERIC, (text) => new Prisma.Decimal(text)],
])

const types: pg.CustomTypesConfig = {
  getTypeParser: (id: number) => PARSERS.get(id) ?? (getTypeParser(id) as unknown),
}

/** The driver would write an instant in this machine's time zone. */
const parameterOf = (value: unknown) => (value instanceof Date ? value.toISOString() : value)

export const directQuery =
  (pool: pg.Pool) =>
  async (strings: TemplateStringsArray, ...parts: unknown[]): Promise<unknown[]> => {
    const { text, values } = Prisma.sql(strings, ...parts)
    const name = statementName({ sql: text })
    const query = { name, text, values: values.map(parameterOf), types }
    return (await pool.query<object>(query)).rows
  }
