import type { Project } from '@drydock/contracts'
import { createElement, type ComponentType } from 'react'
import type { RouteObject } from 'react-router-dom'
import { NeedsAbility } from '../NeedsAbility.tsx'

/** The routes that one area of the product adds, by the layout that they are shown in. */
export interface AreaRoutes {
  public?: RouteObject[]
  signedIn?: RouteObject[]
  /** Below /projects/:projectId. */
  project?: RouteObject[]
  /** Below /admin, which only admins can open. */
  admin?: RouteObject[]
}

/** A route whose screen is fetched when it is first visited. */
export const screen = (path: string, load: () => Promise<ComponentType>): RouteObject => ({
  path,
  // As one function: when a lazy property fails, the router draws nothing at all.
  lazy: async () => ({ Component: await load() }),
})

/** A project's routes that only those with this ability can open. */
export const needing = (ability: keyof Project['can'], children: RouteObject[]): RouteObject => ({
  element: createElement(NeedsAbility, { ability }),
  children,
})
