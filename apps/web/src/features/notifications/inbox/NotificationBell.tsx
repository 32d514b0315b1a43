import { ActionIcon, Indicator } from '@mantine/core'
import { Bell } from 'lucide-react'
import { t } from '../../../lib/i18n/i18n.ts'
import { drawerTab, useUnreadCount } from './state.ts'

export function NotificationBell() {
  const count = useUnreadCount() ?? 0
  return (
    <Indicator
      label={count > 99 ? '99+' : count}
      size={16}
      offset={4}
      disabled={count === 0}
      zIndex={1}
      styles={{ indicator: { pointerEvents: 'none' } }}
    >
      <ActionIcon
        variant="subtle"
        color="var(--mantine-color-dimmed)"
        size={34}
        aria-label={t('{count, plural, =0 {Notifications} other {Notifications, # unread}}', {
          count,
        })}
        onClick={() => drawerTab.set('events')}
      >
        <Bell size={18} />
      </ActionIcon>
    </Indicator>
  )
}
