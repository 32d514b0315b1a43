import { useEffect, useRef } from 'react'
import { useNavigate, type NavigateFunction } from 'react-router-dom'
import { api } from '../../../lib/api/api.ts'

const MOST_AT_ONCE = 3

/** Undefined where the browser has none, as on a site served over plain HTTP. */
export const browserPermission = () =>
  typeof Notification === 'undefined' || !window.isSecureContext
    ? undefined
    : Notification.permission

async function showNewest(count: number, navigate: NavigateFunction) {
  const newest = await api.listNotifications({ query: { limit: Math.min(count, MOST_AT_ONCE) } })
  for (const { id, message, projectName, path } of newest.filter(({ read }) => !read)) {
    // With a tag, several tabs show it once.
    const shown = new Notification(projectName ?? 'Drydock', { body: message, tag: id })
    shown.addEventListener('click', () => {
      window.focus()
      void navigate(path)
      api.markNotificationRead({ params: { notificationID: id } }).catch(console.warn)
    })
  }
}

/** Shows what arrives while the user is looking elsewhere, if they have allowed it. */
export function useBrowserNotifications(unread: number | undefined) {
  const navigate = useNavigate()
  const known = useRef(unread)
  useEffect(() => {
    const arrived = (unread ?? 0) - (known.current ?? Infinity)
    known.current = unread
    if (arrived > 0 && browserPermission() === 'granted' && !document.hasFocus())
      showNewest(arrived, navigate).catch(console.warn)
  }, [unread, navigate])
}
