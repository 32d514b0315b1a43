import { CARD_PATTERNS } from '@drydock/contracts'
import { Select } from '@mantine/core'
import { t } from '../../../../lib/i18n/i18n.ts'

type Pattern = (typeof CARD_PATTERNS)[number]

export function PatternSelect(props: {
  label: string
  value: Pattern | null
  onChange: (pattern: Pattern | null) => void
}) {
  const labels = {
    cross: t('Crosses'),
    plus: t('Pluses'),
    line: t('Lines'),
    ticTacToe: t('Grid'),
    triangles: t('Triangles'),
    wave: t('Waves'),
  }
  return (
    <Select<Pattern>
      placeholder={t('None')}
      clearable
      clearButtonProps={{ 'aria-label': t('Clear') }}
      data={CARD_PATTERNS.map((value) => ({ value, label: labels[value] }))}
      {...props}
    />
  )
}
