import {
  createClient,
  type CallInput,
  type Client,
  type OperationName,
  type Reply,
  type Routes,
} from '@drydock/contracts'
import { queryOptions } from '@tanstack/react-query'
import { noteFailure } from './failure-titles.ts'
import { transport } from './transport.ts'

/** Filled in by the build, which keeps the schemas out of the first bundle. */
declare const API_ROUTES: Routes

export const api = createClient(API_ROUTES, transport, noteFailure)

/** Query options for an operation that reads. Its name and input are the cache key. */
export function apiQuery<Name extends OperationName>(
  name: Name,
  ...[input]: Parameters<Client[Name]>
) {
  const call = api[name] as (input: CallInput<Name>) => Promise<Reply<Name>>
  return queryOptions({
    queryKey: [name, input],
    queryFn: ({ signal }) => call({ ...(input as CallInput<Name>), signal }),
  })
}
