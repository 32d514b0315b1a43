import pg from 'pg'
import { pino, type DestinationStream, type Logger } from 'pino'
import type { Config } from './config.ts'
import { errorCode } from './errors.ts'

export type { Logger }

const isRefusedValue = (error: Error) =>
  error instanceof pg.DatabaseError && error.code?.startsWith('22')

/** Some database errors quote the values that they refused, so only their kind and the stack are kept. */
export function describeError(error: unknown) {
  if (!(error instanceof Error)) return { message: String(error) }
  const mayQuoteData = error.name.startsWith('Prisma') || isRefusedValue(error)
  return {
    type: error.name,
    code: errorCode(error),
    message: mayQuoteData ? /Code: `\w+`/.exec(error.message)?.[0] : error.message,
    stack: error.stack
      ?.split('\n')
      .filter((line) => line.startsWith('    at '))
      .join('\n'),
  }
}

export function createLogger(level: Config['logLevel'], destination?: DestinationStream): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    destination,
  )
}
