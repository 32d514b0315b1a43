import { useQuery } from '@tanstack/react-query'
import { apiQuery } from '../../../lib/api/api.ts'
import { createStore } from '../../../lib/store.ts'

export type DrawerTab = 'events' | 'settings'

/** The tab that shows, while the drawer is open. */
export const drawerTab = createStore<DrawerTab | undefined>(undefined)

export const useUnreadCount = () => useQuery(apiQuery('countUnreadNotifications')).data?.count
