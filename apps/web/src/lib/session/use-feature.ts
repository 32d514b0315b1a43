import type { Feature } from '@drydock/contracts'
import { useQuery } from '@tanstack/react-query'
import { apiQuery } from '../api/api.ts'

export const useLicenseInformation = () => useQuery(apiQuery('getLicenseInformation'))

/**
 * Whether the plan includes a feature; undefined until that is known. If the plan cannot be read
 * the feature is offered, since the server has the last word.
 */
export function useFeature(feature: Feature): boolean | undefined {
  const { data, isError } = useLicenseInformation()
  if (!data) return isError || undefined
  return (data.commonParameters[feature] ?? data.projectParameters[feature])?.isAvailable ?? false
}
