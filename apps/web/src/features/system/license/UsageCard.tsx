import type { License } from '@drydock/contracts'
import { Group, Progress, SimpleGrid, Text } from '@mantine/core'
import { t } from '../../../lib/i18n/i18n.ts'
import { TitledCard } from '../../../ui/TitledCard.tsx'
import { ToneLabel } from '../../../ui/ToneLabel.tsx'
import { featureName } from './labels.ts'

function Meter({ feature, used, limit }: License['usage'][number]) {
  const name = featureName(feature)
  const isFull = limit !== null && used > 0 && used >= limit
  const share = limit ? Math.min(1, used / limit) : Number(isFull)
  const figure =
    limit === null
      ? t('{used, number}, no limit', { used })
      : limit === 0
        ? t('{used, number}, not in your plan', { used })
        : t('{used, number} of {limit, number}', { used, limit })
  return (
    <div data-figures>
      <Group justify="space-between" gap="xs" mb={6} wrap="nowrap">
        <Text size="sm">{name}</Text>
        <ToneLabel tone={isFull ? 'bad' : 'neutral'}>{figure}</ToneLabel>
      </Group>
      <Progress
        aria-label={name}
        size="sm"
        value={share * 100}
        color={isFull ? 'red' : undefined}
      />
    </div>
  )
}

export function UsageCard({ usage }: { usage: License['usage'] }) {
  return (
    <TitledCard
      title={t('Usage')}
      description={t('At a limit, nothing new is added. What you have stays in use.')}
    >
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xl" verticalSpacing="md">
        {usage.map((entry) => (
          <Meter key={entry.feature} {...entry} />
        ))}
      </SimpleGrid>
    </TitledCard>
  )
}
