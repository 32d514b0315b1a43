import type { IssueSummary, SlaState } from '@drydock/contracts'
import { Text } from '@mantine/core'
import { formatDay } from '../../../lib/i18n/format.ts'
import { t } from '../../../lib/i18n/i18n.ts'

const COLORS: Record<SlaState, string> = {
  overdue: 'var(--tone-bad)',
  soon_overdue: 'var(--tone-warning)',
  not_overdue: 'dimmed',
  remediated_on_time: 'var(--tone-good)',
  remediated_late: 'dimmed',
  no_sla: 'dimmed',
}

export const slaStateLabels = (): Record<SlaState, string> => ({
  overdue: t('Overdue'),
  soon_overdue: t('Due soon'),
  not_overdue: t('Not overdue'),
  remediated_on_time: t('Fixed on time'),
  remediated_late: t('Fixed late'),
  no_sla: t('No deadline'),
})

function wordingOf({ slaState, slaDaysLeft }: IssueSummary): string {
  const days = Math.abs(slaDaysLeft ?? 0)
  switch (slaState) {
    case 'overdue':
      return t('{days, plural, one {# day} other {# days}} overdue', { days })
    case 'soon_overdue':
    case 'not_overdue':
      return t('{days, plural, =0 {Due today} =1 {Due tomorrow} other {Due in # days}}', { days })
    case 'remediated_late':
      return t('Fixed {days, plural, one {# day} other {# days}} late', { days })
    case 'remediated_on_time':
    case 'no_sla':
      return slaStateLabels()[slaState]
  }
}

export function Deadline({ issue }: { issue: IssueSummary }) {
  const isUrgent = issue.slaState === 'overdue' || issue.slaState === 'soon_overdue'
  return (
    <Text
      span
      inherit
      c={COLORS[issue.slaState]}
      fw={isUrgent ? 560 : undefined}
      title={issue.sla ? formatDay(issue.sla) : undefined}
      data-figures
    >
      {wordingOf(issue)}
    </Text>
  )
}
