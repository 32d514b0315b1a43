import { useQuery } from '@tanstack/react-query'
import { Outlet, useParams } from 'react-router-dom'
import { apiQuery } from '../lib/api.ts'
import { t } from '../lib/i18n.ts'
import { CurrentProject } from '../lib/use-project.ts'
import { Loaded } from '../ui/Loaded.tsx'

export function ProjectLayout() {
  const { projectId = '' } = useParams()
  const query = useQuery(apiQuery('getProject', { params: { projectID: projectId } }))
  return (
    <Loaded query={query} failure={t('Failed loading project')}>
      {(project) => (
        <CurrentProject key={project.id} value={project}>
          <Outlet />
        </CurrentProject>
      )}
    </Loaded>
  )
}
