import { Drawer, Tabs } from '@mantine/core'
import { useEffect, useState } from 'react'
import { t } from '../../../lib/i18n/i18n.ts'
import { NotificationList } from './NotificationList.tsx'
import { NotificationSwitches } from './NotificationSwitches.tsx'
import { drawerTab, type DrawerTab } from './state.ts'

export function NotificationDrawer({ tab, onClose }: { tab: DrawerTab; onClose: () => void }) {
  // The drawer is unmounted when it closes, so it cannot give the focus back itself.
  const [opener] = useState(document.activeElement)
  useEffect(() => () => (opener instanceof HTMLElement ? opener.focus() : undefined), [opener])

  return (
    <Drawer
      opened
      onClose={onClose}
      position="right"
      size={550}
      title={t('Notifications')}
      styles={{ title: { fontWeight: 620 } }}
      closeButtonProps={{ 'aria-label': t('Close') }}
    >
      <Tabs
        value={tab}
        onChange={(value) => drawerTab.set(value === 'settings' ? value : 'events')}
        keepMounted={false}
      >
        <Tabs.List mb="sm">
          <Tabs.Tab value="events">{t('Events')}</Tabs.Tab>
          <Tabs.Tab value="settings">{t('Settings')}</Tabs.Tab>
        </Tabs.List>
        <Tabs.Panel value="events">
          <NotificationList />
        </Tabs.Panel>
        <Tabs.Panel value="settings">
          <NotificationSwitches />
        </Tabs.Panel>
      </Tabs>
    </Drawer>
  )
}
