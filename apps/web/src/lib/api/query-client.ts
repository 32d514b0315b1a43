import { ApiError, type User } from '@drydock/contracts'
import {
  MutationCache,
  QueryCache,
  QueryClient,
  QueryObserver,
  queryOptions,
} from '@tanstack/react-query'
import { storeUser } from '../session/stored-user.ts'
import { api } from './api.ts'
import {
  hasStatus,
  LICENSE_REFUSAL,
  licenseRefusal,
  messageOf,
  nullOn,
  showError,
} from './errors.ts'

declare module '@tanstack/react-query' {
  interface Register {
    mutationMeta: {
      /** The screen shows this mutation's errors itself, so no snackbar does. */
      showsErrors?: boolean
    }
  }
}

/** The signed-in user, or null. */
export const sessionQuery = queryOptions({
  queryKey: ['session'],
  queryFn: (): Promise<User | null> => api.getSession().catch(nullOn(401)),
})

/** Forgets all that was loaded for the previous user. */
export function switchUser(user: User | null) {
  queryClient.removeQueries({
    predicate: ({ queryKey }) => queryKey[0] !== sessionQuery.queryKey[0],
  })
  queryClient.setQueryData(sessionQuery.queryKey, user)
}

/** Deals with the errors that mean the same on every screen. Returns whether this was one. */
function handleCommonError(error: unknown): boolean {
  if (hasStatus(error, 401) && queryClient.getQueryData(sessionQuery.queryKey)) switchUser(null)
  else if (hasStatus(error, LICENSE_REFUSAL)) licenseRefusal.set(messageOf(error))
  else if (error instanceof ApiError && error.reply?.code === 'password_change_required')
    void queryClient.invalidateQueries(sessionQuery)
  else return false
  return true
}

export const queryClient = new QueryClient({
  defaultOptions: {
    // A self-hosted server is often reachable while the browser thinks that it is offline.
    queries: { retry: false, staleTime: 5_000, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
  queryCache: new QueryCache({ onError: (error) => void handleCommonError(error) }),
  mutationCache: new MutationCache({
    onError(error, _variables, _result, mutation) {
      if (!handleCommonError(error) && !mutation.meta?.showsErrors) showError(error)
    },
    // Any write can change any list or count, so what is on screen is loaded again.
    onSettled: () => void queryClient.invalidateQueries(),
  }),
})

new QueryObserver(queryClient, { ...sessionQuery, enabled: false }).subscribe(({ data }) => {
  if (data !== undefined) storeUser(data)
})
