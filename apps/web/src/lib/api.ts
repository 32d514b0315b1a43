import {
  createClient,
  type CallInput,
  type Client,
  type OperationName,
  type Reply,
} from '@drydock/contracts'
import { queryOptions } from '@tanstack/react-query'
import { transport } from './transport.ts'

export const api = createClient(transport)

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
