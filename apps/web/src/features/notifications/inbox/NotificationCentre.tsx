import { Suspense, useEffect } from 'react'
import { useLocation } from 'react-router-dom'
import { lazyComponent } from '../../../lib/lazy-component.ts'
import { useAddressQuery } from '../../../lib/use-address-query.ts'
import { useUnreadInTitle } from '../../../lib/use-page-title.ts'
import { useLiveUpdates } from '../live/index.ts'
import { drawerTab, useUnreadCount } from './state.ts'
import { useBrowserNotifications } from './use-browser-notifications.ts'

const NotificationDrawer = lazyComponent(
  async () => (await import('./NotificationDrawer.tsx')).NotificationDrawer,
)

/** What runs behind every signed-in screen: live updates, the unread count and the drawer. */
export function NotificationCentre({ onOpen }: { onOpen: () => void }) {
  const unread = useUnreadCount()
  useLiveUpdates()
  useUnreadInTitle(unread ?? 0)
  useBrowserNotifications(unread)

  const tab = drawerTab.useValue()
  const { pathname } = useLocation()
  const { query, change } = useAddressQuery()
  // Mail links to the settings in this way.
  const isLinked = query.get('notifications') === 'settings'
  useEffect(() => {
    if (isLinked) drawerTab.set('settings')
    return () => drawerTab.set(undefined)
  }, [pathname, isLinked])
  useEffect(() => {
    if (tab) onOpen()
  }, [tab, onOpen])

  function close() {
    drawerTab.set(undefined)
    if (isLinked) change({ notifications: null }, { replace: true })
  }

  return <Suspense>{tab && <NotificationDrawer tab={tab} onClose={close} />}</Suspense>
}
