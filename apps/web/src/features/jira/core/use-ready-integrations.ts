import { useQuery } from '@tanstack/react-query'
import { apiQuery } from '../../../lib/api/api.ts'
import { useFeature } from '../../../lib/session/use-feature.ts'

/** The integrations that issues can be exported to. Only a project's editors may list them. */
export function useReadyIntegrations(projectID: string, mayExport: boolean) {
  const enabled = useFeature('jira') === true && mayExport
  const { data = [] } = useQuery({
    ...apiQuery('listIntegrations', { params: { projectID } }),
    enabled,
  })
  return enabled ? data.filter(({ ready }) => ready) : []
}
