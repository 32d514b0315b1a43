import type { Checklist } from '@drydock/contracts'
import { Group, Progress, Text } from '@mantine/core'
import { t } from '../../../lib/i18n/i18n.ts'

export function ChecklistProgress({
  progress: { done, total, inapplicable },
}: Pick<Checklist, 'progress'>) {
  const label = t('{done, number} of {total, number} done', { done, total })
  return (
    <Group gap="2px 12px">
      <Progress
        w={160}
        size="sm"
        value={total > 0 ? (100 * done) / total : 0}
        color={done === total ? 'green' : undefined}
        aria-label={label}
      />
      <Text size="sm" c="dimmed" data-figures>
        {label}
        {inapplicable > 0 && ` · ${t('{count, number} not applicable', { count: inapplicable })}`}
      </Text>
    </Group>
  )
}
