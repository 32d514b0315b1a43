import { queryOptions } from '@tanstack/react-query'
import { api } from '../../../lib/api/api.ts'
import { nullOn } from '../../../lib/api/errors.ts'

/** The settings, or null where there are none. */
export const ldapConfigQuery = queryOptions({
  queryKey: ['ldapConfig'],
  queryFn: ({ signal }) => api.getLdapConfig({ signal }).catch(nullOn(400)),
})
