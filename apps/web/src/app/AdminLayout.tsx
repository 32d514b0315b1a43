import { Navigate, Outlet, useSearchParams } from 'react-router-dom'
import { useCurrentUser } from '../lib/session/session.ts'

export function AdminLayout() {
  const { isAdmin } = useCurrentUser()
  const [searchParams] = useSearchParams()
  if (isAdmin) return <Outlet />
  const projectId = searchParams.get('projectId')
  return <Navigate to={projectId ? `/projects/${encodeURIComponent(projectId)}` : '/'} replace />
}
