import type { LicenseInformation } from '@drydock/contracts'
import { Anchor, CloseButton, Group } from '@mantine/core'
import { useSessionStorage } from '@mantine/hooks'
import { Link, useMatch } from 'react-router-dom'
import { formatDay } from '../../../lib/i18n/format.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { useCurrentUser } from '../../../lib/session/session.ts'
import { ToneLabel } from '../../../ui/ToneLabel.tsx'

/** Once closed, it stays away in this tab until there is something new to say. */
export function LicenseBar({
  license: { endDate, isNotExpired, contact },
}: {
  license: LicenseInformation
}) {
  const { isAdmin } = useCurrentUser()
  const isOnLicensePage = useMatch('/admin/license') !== null
  const [dismissed, dismiss] = useSessionStorage({
    key: 'dismissedLicenseNotice',
    defaultValue: '',
    getInitialValueInEffect: false,
  })
  const notice = `${endDate} ${isNotExpired}`
  if (!endDate || dismissed === notice) return null

  const day = formatDay(endDate)
  return (
    <Group
      component="section"
      aria-label={t('License status')}
      wrap="nowrap"
      px="md"
      py={6}
      bg="var(--surface-sunken)"
      style={{ borderBlockEnd: '1px solid var(--line)' }}
    >
      <Group flex={1} style={{ rowGap: 2 }}>
        <ToneLabel tone={isNotExpired ? 'warning' : 'bad'}>
          {isNotExpired
            ? t('Your license expires on {day}.', { day })
            : t(
                'Your license expired on {day}. The Community plan applies, which has no dashboard of all projects.',
                { day },
              )}
        </ToneLabel>
        {contact && (
          <Anchor size="sm" href={contact} target="_blank" rel="noreferrer">
            {t('Contact us')}
          </Anchor>
        )}
        {isAdmin && !isOnLicensePage && (
          <Anchor size="sm" component={Link} to="/admin/license">
            {t('Upload license')}
          </Anchor>
        )}
      </Group>
      <CloseButton aria-label={t('Close')} onClick={() => dismiss(notice)} />
    </Group>
  )
}
