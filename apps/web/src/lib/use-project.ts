import type { Project } from '@drydock/contracts'
import { createContext, useContext } from 'react'

export const CurrentProject = createContext<Project | null>(null)

/** The project in the address. Its layout has loaded it before any of its screens is drawn. */
export function useProject(): Project {
  const project = useContext(CurrentProject)
  if (!project) throw new Error("This screen is outside a project's routes")
  return project
}
