import type { Project } from '@drydock/contracts'
import { Navigate, Outlet } from 'react-router-dom'
import { useProject } from '../lib/use-project.ts'

/** Sends those who may not open the routes below to the project's first page. */
export function NeedsAbility({ ability }: { ability: keyof Project['can'] }) {
  const { id, can } = useProject()
  return can[ability] ? <Outlet /> : <Navigate to={`/projects/${id}`} replace />
}
