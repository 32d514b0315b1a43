import type { User } from '@drydock/contracts'
import { createContext, useContext } from 'react'

export const CurrentUser = createContext<User | null>(null)

export function useCurrentUser(): User {
  const user = useContext(CurrentUser)
  if (!user) throw new Error('This screen is outside the signed-in routes')
  return user
}

export const signInPath = (next: string) =>
  next === '/' ? '/auth' : `/auth?${new URLSearchParams({ next })}`

/** `next` comes from the address, so anything but a path on this site is dropped. */
export function localPath(next: string | null, origin = window.location.origin): string {
  if (!next?.startsWith('/') || !URL.canParse(next, origin)) return '/'
  const url = new URL(next, origin)
  return url.origin === origin && !url.pathname.startsWith('//')
    ? url.pathname + url.search + url.hash
    : '/'
}
