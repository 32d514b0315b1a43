import { useQuery } from '@tanstack/react-query'
import { ListChecks, Settings } from 'lucide-react'
import { apiQuery } from '../../lib/api.ts'
import { formatNumber } from '../../lib/format.ts'
import { t } from '../../lib/i18n.ts'
import { ProjectSwitcher } from './ProjectSwitcher.tsx'
import { SideLink, SideNav } from './SideNav.tsx'

export function ProjectNav({ projectId }: { projectId: string }) {
  const { data: project } = useQuery(apiQuery('getProject', { params: { projectID: projectId } }))
  const base = `/projects/${projectId}`
  const openCount = Object.values(project?.openIssues ?? {}).reduce(
    (sum: number, count) => sum + Number(count),
    0,
  )

  return (
    <SideNav label={t('Project')}>
      <ProjectSwitcher current={project} />
      {project && (
        <>
          <SideLink
            to={`${base}/issues`}
            icon={ListChecks}
            label={t('Issues')}
            count={t('{count} open', { count: formatNumber(openCount) })}
          />
          {project.can.manage && (
            <SideLink to={`${base}/edit`} icon={Settings} label={t('Settings')} />
          )}
        </>
      )}
    </SideNav>
  )
}
