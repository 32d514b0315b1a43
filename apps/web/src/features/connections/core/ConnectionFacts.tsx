import { CONNECTION_TYPE, type ConnectionHealth, type ConnectionType } from '@drydock/contracts'
import { Stack, Text } from '@mantine/core'
import { t, translatePhrase } from '../../../lib/i18n/i18n.ts'
import { FormError } from '../../../ui/forms/FormError.tsx'
import { TermList, type Term } from '../../../ui/TermList.tsx'
import { Time } from '../../../ui/Time.tsx'
import { HealthLabel, sideLabel } from './Health.tsx'

interface ConnectionFactsProps {
  connection: ConnectionHealth & { type: ConnectionType | null }
  more: Term[]
}

const when = (instant: string | null) => (instant ? <Time instant={instant} /> : t('Never'))

export function ConnectionFacts({ connection, more }: ConnectionFactsProps) {
  const { status, type, errorPhrase, peerName, url } = connection
  const otherSide = [peerName, url].filter(Boolean).join(' · ')
  const terms: Term[] = [
    [t('Status'), <HealthLabel key="status" health={connection} />],
    [t('This side'), sideLabel(type)],
    ...(otherSide ? [[t('Other side'), otherSide] satisfies Term] : []),
    [t('Last heard'), when(connection.lastIncomingPong)],
    [t('Last sent'), when(connection.lastOutgoingPing)],
    ...more,
  ]
  return (
    <Stack gap="sm">
      <FormError>{errorPhrase && translatePhrase(errorPhrase)}</FormError>
      <TermList terms={terms} />
      {status === 'PENDING' && type === CONNECTION_TYPE.customer && (
        <Text size="sm" c="dimmed">
          {t(
            'Waiting for the testers to connect. If the config file is lost, remove this connection and create another.',
          )}
        </Text>
      )}
    </Stack>
  )
}
