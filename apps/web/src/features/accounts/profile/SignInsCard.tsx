import { Box, Button, Group, Stack, Text } from '@mantine/core'
import { useMutation, useQuery } from '@tanstack/react-query'
import { api, apiQuery } from '../../../lib/api/api.ts'
import { formatInstant } from '../../../lib/i18n/format.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { useCurrentUser } from '../../../lib/session/session.ts'
import { confirm } from '../../../ui/confirm.tsx'
import { Loaded, SkeletonRows } from '../../../ui/Loaded.tsx'
import { TitledCard } from '../../../ui/TitledCard.tsx'
import { ToneLabel } from '../../../ui/ToneLabel.tsx'
import { deviceNameOf } from './device-name.ts'

export function SignInsCard() {
  const params = { userID: useCurrentUser().id }
  const query = useQuery(apiQuery('listSignIns', { params }))
  const endOne = useMutation({
    mutationFn: (sessionID: string) => api.endSignIn({ params: { ...params, sessionID } }),
  })
  const endAll = useMutation({
    mutationFn: () => api.endAllSignIns({ params }),
    onSuccess: () => window.location.assign('/auth'),
  })

  async function signOutEverywhere() {
    const isSure = await confirm({
      title: t('Sign out everywhere?'),
      text: t('All your sign-ins end, this one too.'),
      consent: t('Sign out'),
    })
    if (isSure) endAll.mutate()
  }

  return (
    <TitledCard
      title={t('Active sign-ins')}
      actions={
        <Button
          variant="default"
          loading={endAll.isPending}
          onClick={() => void signOutEverywhere()}
        >
          {t('Sign out everywhere')}
        </Button>
      }
    >
      <Loaded
        query={query}
        failure={t('Failed loading sign-ins')}
        skeleton={<SkeletonRows rows={2} />}
      >
        {(signIns) => (
          <Stack component="ul" gap="sm" m={0} p={0}>
            {signIns.map(({ id, userAgent, address, lastSeen, isCurrent }) => (
              <Group component="li" key={id} wrap="nowrap">
                <Box flex={1} miw={0}>
                  <Text size="sm" fw={540} truncate>
                    {deviceNameOf(userAgent)}
                  </Text>
                  <Text size="xs" c="dimmed">
                    {[address, t('Last active {time}', { time: formatInstant(lastSeen) })]
                      .filter(Boolean)
                      .join(' · ')}
                  </Text>
                </Box>
                {isCurrent ? (
                  <ToneLabel tone="good">{t('This browser')}</ToneLabel>
                ) : (
                  <Button variant="subtle" size="compact-sm" onClick={() => endOne.mutate(id)}>
                    {t('Sign out')}
                  </Button>
                )}
              </Group>
            ))}
          </Stack>
        )}
      </Loaded>
    </TitledCard>
  )
}
