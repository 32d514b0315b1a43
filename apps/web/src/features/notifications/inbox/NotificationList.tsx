import { LIMITS, type UserNotification } from '@drydock/contracts'
import { Button, Group, Text } from '@mantine/core'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { BellOff } from 'lucide-react'
import { useState } from 'react'
import { Link } from 'react-router-dom'
import { api, apiQuery } from '../../../lib/api/api.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { EmptyState } from '../../../ui/EmptyState.tsx'
import { Loaded } from '../../../ui/Loaded.tsx'
import { Time } from '../../../ui/Time.tsx'
import { useConfirmedAction } from '../../../ui/use-confirmed-action.ts'
import classes from './NotificationList.module.css'
import { drawerTab, useUnreadCount } from './state.ts'

const STEP = 50

function Item({ notification }: { notification: UserNotification }) {
  const { id, message, read, path, projectName, created } = notification
  const run = useConfirmedAction()
  function follow() {
    if (!read) run(() => api.markNotificationRead({ params: { notificationID: id } }))
    drawerTab.set(undefined)
  }
  return (
    <li>
      <Link to={path} className={classes.item} onClick={follow}>
        {read ? <span /> : <span className={classes.unread} role="img" aria-label={t('Unread')} />}
        <div>
          <Text size="sm" fw={read ? undefined : 560} lineClamp={3}>
            {message}
          </Text>
          <Text size="xs" c="dimmed" mt={2}>
            {projectName && `${projectName} · `}
            <Time instant={created} />
          </Text>
        </div>
      </Link>
    </li>
  )
}

export function NotificationList() {
  const [limit, setLimit] = useState(STEP)
  const query = useQuery({
    ...apiQuery('listNotifications', { query: { limit } }),
    placeholderData: keepPreviousData,
  })
  const unread = useUnreadCount() ?? 0
  const run = useConfirmedAction()

  return (
    <Loaded query={query} failure={t('Error fetching notifications')}>
      {(notifications) =>
        notifications.length === 0 ? (
          <EmptyState
            icon={BellOff}
            title={t('No notifications')}
            text={t('New issues, status changes and messages in your projects appear here.')}
          />
        ) : (
          <>
            <Group justify="space-between" mb={4} ps={8}>
              <Text size="sm" c="dimmed">
                {t('{count, number} unread', { count: unread })}
              </Text>
              <Button
                variant="default"
                size="xs"
                disabled={unread === 0}
                onClick={() => run(() => api.markAllNotificationsRead())}
              >
                {t('Mark all read')}
              </Button>
            </Group>
            <ul className={classes.list} aria-label={t('Notifications')}>
              {notifications.map((notification) => (
                <Item key={notification.id} notification={notification} />
              ))}
            </ul>
            {notifications.length === limit && limit + STEP <= LIMITS.pageSize && (
              <Button variant="default" fullWidth mt="sm" onClick={() => setLimit(limit + STEP)}>
                {t('Show older')}
              </Button>
            )}
          </>
        )
      }
    </Loaded>
  )
}
