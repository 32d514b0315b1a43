import type { ListedJiraIntegration } from '@drydock/contracts'
import { Select } from '@mantine/core'
import { namedOption } from '../../../lib/forms/options.ts'
import { t } from '../../../lib/i18n/i18n.ts'

interface IntegrationSelectProps {
  integrations: ListedJiraIntegration[]
  value: string
  disabled?: boolean
  onChange: (id: string) => void
}

/** Shown only where there is a choice. */
export function IntegrationSelect({ integrations, onChange, ...props }: IntegrationSelectProps) {
  if (integrations.length < 2) return null
  return (
    <Select
      label={t('Integration')}
      data={integrations.map(namedOption)}
      allowDeselect={false}
      onChange={(id) => id && onChange(id)}
      {...props}
    />
  )
}
