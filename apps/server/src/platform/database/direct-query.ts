// `$queryRaw` and `$executeRaw` without Prisma's engine, which costs more than most statements do.
import pg from 'pg'
import { Prisma } from '../../generated/client.ts'
import { statementName } from './prepared.ts'

/** A pool, or one of its connections. */
export type Queryable = Pick<pg.ClientBase, 'query'>

/** The protocol counts a statement's parameters in 16 bits. */
export const MOST_PARAMETERS = 65_535

const { builtins, getTypeParser } = pg.types

/** Where the driver's own values differ from those of Prisma's models. */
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

export function directQueries(connection: () => Queryable) {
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
    $queryRaw: async (strings: TemplateStringsArray, ...parts: unknown[]) =>
      (await runTemplate(strings, parts)).rows,
    $executeRaw: async (strings: TemplateStringsArray, ...parts: unknown[]) =>
      (await runTemplate(strings, parts)).rowCount ?? 0,
    $queryRawUnsafe: async (text: string, ...values: unknown[]) => (await run(text, values)).rows,
  }
}
