import { useQuery } from '@tanstack/react-query'
import { apiQuery } from './api.ts'

export const useServerInfo = () => useQuery(apiQuery('getServerInfo'))

/** The interface's languages, as the options of a select. */
export function useLanguageOptions() {
  const languages = useServerInfo().data?.languages ?? []
  return languages.map(({ name, displayName }) => ({ value: name, label: displayName }))
}
