import { useQuery } from '@tanstack/react-query'
import { Navigate } from 'react-router-dom'
import { apiQuery } from '../lib/api/api.ts'
import { useCurrentUser } from '../lib/session/session.ts'
import { SkeletonRows } from '../ui/Loaded.tsx'
import { useFeature } from '../lib/session/use-feature.ts'

/** An assignee, who writes issues in no project, lands on their own work. All others land on the dashboard, if the plan has it. */
export function Landing() {
  const enabled = !useCurrentUser().isAdmin
  const projects = useQuery({ ...apiQuery('listProjects'), enabled })
  const own = useQuery({
    ...apiQuery('listMyIssues', { query: { limit: 1, brief: true } }),
    enabled,
  })
  const hasDashboard = useFeature('crossProjectDashboard')
  if (projects.isLoading || own.isLoading || hasDashboard === undefined) return <SkeletonRows />

  const { data: all = [] } = projects
  const isAssigned =
    Boolean(own.data?.total) || all.some(({ permission }) => permission === 'LIMITED')
  const isAssignee = enabled && isAssigned && !all.some(({ can }) => can.writeIssues)
  const overview = hasDashboard ? '/dashboard' : '/projects'
  return <Navigate to={isAssignee ? '/my-work' : overview} replace />
}
