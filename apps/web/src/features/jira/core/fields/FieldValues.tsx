import type { JiraField, JiraFieldValues } from '@drydock/contracts'
import { Select, SimpleGrid } from '@mantine/core'
import { useState } from 'react'
import { t } from '../../../../lib/i18n/i18n.ts'
import { FieldInput } from './FieldInput.tsx'
import { optionsOf, type SearchSource } from './values.ts'

interface FieldValuesProps {
  source: SearchSource
  fields: JiraField[]
  /** What applies where `values` has nothing. */
  inherited?: JiraFieldValues
  values: JiraFieldValues
  onChange: (values: JiraFieldValues) => void
}

/** The fields that are required or have a value, and a way to add the others. */
export function FieldValues({ source, fields, inherited, values, onChange }: FieldValuesProps) {
  const [addedIds, setAddedIds] = useState<string[]>([])
  const all = { ...inherited, ...values }
  const isShown = ({ id, required }: JiraField) => required || id in all || addedIds.includes(id)
  const addable = fields.filter((field) => !isShown(field) && field.type !== 'UNSUPPORTED')

  // The first change drops the values of fields that Jira no longer has.
  function change(id: string, value: JiraFieldValues[string]) {
    const kept = Object.entries(values).filter(([key]) => fields.some((field) => field.id === key))
    onChange({ ...Object.fromEntries(kept), [id]: value })
  }

  return (
    <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm" verticalSpacing="xs">
      {fields.filter(isShown).map((field) => (
        <FieldInput
          key={field.id}
          source={source}
          field={field}
          value={all[field.id]}
          onChange={(value) => change(field.id, value)}
        />
      ))}
      {addable.length > 0 && (
        <Select
          key={addedIds.length}
          label={t('Add a field')}
          placeholder={t('Optional')}
          data={optionsOf(addable)}
          searchable
          value={null}
          onChange={(id) => id && setAddedIds([...addedIds, id])}
        />
      )}
    </SimpleGrid>
  )
}
