import { Navigate, Outlet, useMatch, useSearchParams } from 'react-router-dom'
import { useCurrentUser } from '../lib/session/session.ts'

export function AdminLayout() {
  const { isAdmin, role } = useCurrentUser()
  const [searchParams] = useSearchParams()
  const isAuditLog = useMatch('/admin/audit') !== null
  if (isAdmin || (role === 'auditor' && isAuditLog)) return <Outlet />
  const projectId = searchParams.get('projectId')
  return <Navigate to={projectId ? `/projects/${encodeURIComponent(projectId)}` : '/'} replace />
}
