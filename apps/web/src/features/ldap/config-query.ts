import { queryOptions } from '@tanstack/react-query'
import { api } from '../../lib/api.ts'
import { hasStatus } from '../../lib/errors.ts'

/** The settings, or null where there are none. */
export const ldapConfigQuery = queryOptions({
  queryKey: ['ldapConfig'],
  queryFn: ({ signal }) =>
    api.getLdapConfig({ signal }).catch((error: unknown) => {
      if (hasStatus(error, 400)) return null
      throw error
    }),
})
