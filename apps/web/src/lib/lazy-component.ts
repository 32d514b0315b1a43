import { lazy, type ComponentType } from 'react'

/** A component whose code is fetched when it is first drawn, inside a `Suspense`. */
export const lazyComponent = <Props extends object>(load: () => Promise<ComponentType<Props>>) =>
  lazy(async () => ({ default: await load() }))
