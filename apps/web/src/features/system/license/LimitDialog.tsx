import { Button, Group, Text } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { Link } from 'react-router-dom'
import { apiQuery } from '../../../lib/api/api.ts'
import { licenseRefusal } from '../../../lib/api/errors.ts'
import { sessionQuery } from '../../../lib/api/query-client.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { Dialog } from '../../../ui/Dialog.tsx'

const close = () => licenseRefusal.set(undefined)

export function LimitDialog({ message }: { message: string }) {
  const { data: user } = useQuery(sessionQuery)
  const { data: license } = useQuery({
    ...apiQuery('getLicenseInformation'),
    enabled: Boolean(user),
  })
  return (
    <Dialog title={t('Your plan does not cover this')} size={434} zIndex={250} onClose={close}>
      <Text size="sm">{message}</Text>
      {!user?.isAdmin && (
        <Text size="sm" c="dimmed" mt="xs">
          {t('An admin can change the plan.')}
        </Text>
      )}
      <Group justify="end" gap="xs" mt="lg">
        <Button variant="default" data-autofocus onClick={close}>
          {t('Not now')}
        </Button>
        {license?.contact && (
          <Button
            component="a"
            href={license.contact}
            target="_blank"
            rel="noreferrer"
            variant={user?.isAdmin ? 'default' : 'filled'}
          >
            {t('Contact us')}
          </Button>
        )}
        {user?.isAdmin && (
          <Button component={Link} to="/admin/license" onClick={close}>
            {t('See plans')}
          </Button>
        )}
      </Group>
    </Dialog>
  )
}
