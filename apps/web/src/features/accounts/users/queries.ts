import type { Account, CallInput, Reply } from '@drydock/contracts'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { apiQuery } from '../../../lib/api/api.ts'

/** The list has full accounts for an admin, which its type cannot say. */
const onlyAccounts = (users: Reply<'listUsers'>) =>
  users.filter((user): user is Account => 'role' in user)

export const useAccounts = (query: CallInput<'listUsers'>['query'] = {}) =>
  useQuery({
    ...apiQuery('listUsers', { query }),
    select: onlyAccounts,
    placeholderData: keepPreviousData,
  })

export const useGroups = () => useQuery(apiQuery('listUserGroups'))
