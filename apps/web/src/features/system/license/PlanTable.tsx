import { FEATURE_RULES, FEATURES, PLANS, type Feature, type Plan } from '@drydock/contracts'
import { Table, Text } from '@mantine/core'
import { Check, Minus } from 'lucide-react'
import { formatNumber } from '../../../lib/i18n/format.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { FramedTable } from '../../../ui/FramedTable.tsx'
import { featureName, planNames } from './labels.ts'

const limitsOf = (feature: Feature) => Object.values(FEATURE_RULES[feature].limits)

const DIFFERENCES = FEATURES.filter((feature) => new Set(limitsOf(feature)).size > 1)

const ICON = { size: 15, style: { verticalAlign: 'middle' } }

function Allowance({ feature, plan }: { feature: Feature; plan: Plan }) {
  const limit = FEATURE_RULES[feature].limits[plan]
  if (limit === 0)
    return (
      <Minus
        {...ICON}
        role="img"
        aria-label={t('Not included')}
        color="var(--mantine-color-dimmed)"
      />
    )
  if (limit !== null) return formatNumber(limit)
  if (feature === 'seats') return t('As licensed')
  if (limitsOf(feature).some(Boolean)) return t('No limit')
  return <Check {...ICON} role="img" aria-label={t('Included')} color="var(--tone-good)" />
}

export function PlanTable({ current }: { current: Plan }) {
  const head = (
    <>
      <Table.Th>{t('Feature')}</Table.Th>
      {PLANS.map((plan) => (
        <Table.Th key={plan} ta="center" px={4} w="19%">
          {planNames()[plan]}
          {plan === current && (
            <Text size="xs" c="var(--accent-text)">
              {t('Your plan')}
            </Text>
          )}
        </Table.Th>
      ))}
    </>
  )
  return (
    <FramedTable label={t('Plans')} head={head}>
      {DIFFERENCES.map((feature) => (
        <Table.Tr key={feature}>
          <Table.Th scope="row" fw={400}>
            {featureName(feature)}
          </Table.Th>
          {PLANS.map((plan) => (
            <Table.Td
              key={plan}
              ta="center"
              px={4}
              bg={plan === current ? 'var(--surface-selected)' : undefined}
            >
              <Allowance feature={feature} plan={plan} />
            </Table.Td>
          ))}
        </Table.Tr>
      ))}
    </FramedTable>
  )
}
