import { FileReply } from './common.ts'
import type { Operation } from './operation.ts'
import { operations, type OperationName } from './registry.ts'

/** What a client must know of an operation. Plain data, so that a browser needs no schema for it. */
export interface Route extends Pick<Operation, 'method' | 'path'> {
  hasBody: boolean
  /** The field of a multipart request's file. */
  fileField?: string
  givesFile?: true
}

export type Routes = Record<OperationName, Route>

const routeOf = ({ method, path, body, upload, response }: Operation): Route => ({
  method,
  path,
  hasBody: body !== undefined,
  fileField: upload?.field,
  givesFile: response === FileReply || undefined,
})

export const listRoutes = () =>
  Object.fromEntries(
    Object.entries(operations).map(([name, operation]) => [name, routeOf(operation)]),
  ) as Routes
