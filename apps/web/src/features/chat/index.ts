import { lazy } from 'react'

export const ChatDrawer = lazy(async () => ({
  default: (await import('./ChatDrawer.tsx')).ChatDrawer,
}))
