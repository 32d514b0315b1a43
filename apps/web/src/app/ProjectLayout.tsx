import { useQuery } from '@tanstack/react-query'
import { Suspense } from 'react'
import { Outlet, useParams, useSearchParams } from 'react-router-dom'
import { apiQuery } from '../lib/api.ts'
import { t } from '../lib/i18n.ts'
import { lazyComponent } from '../lib/lazy-component.ts'
import { CurrentProject } from '../lib/use-project.ts'
import { Loaded } from '../ui/Loaded.tsx'

const TeamDialog = lazyComponent(
  async () => (await import('../features/team/TeamDialog.tsx')).TeamDialog,
)

export function ProjectLayout() {
  const [searchParams] = useSearchParams()
  const { projectId = '' } = useParams()
  const query = useQuery(apiQuery('getProject', { params: { projectID: projectId } }))
  return (
    <Loaded query={query} failure={t('Failed loading project')}>
      {(project) => (
        <CurrentProject key={project.id} value={project}>
          <Outlet />
          <Suspense>{searchParams.has('team') && <TeamDialog />}</Suspense>
        </CurrentProject>
      )}
    </Loaded>
  )
}
