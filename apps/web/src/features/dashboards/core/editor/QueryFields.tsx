import {
  CARD_GROUP_FIELDS,
  customGrouping,
  type CardQuery,
  type CardType,
} from '@drydock/contracts'
import { Input, Select, SimpleGrid } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { apiQuery } from '../../../../lib/api/api.ts'
import { namedOption } from '../../../../lib/forms/options.ts'
import { t } from '../../../../lib/i18n/i18n.ts'
import { FilterEditor, useFilterDefinitions } from '../../../issues/core/index.ts'

interface QueryFieldsProps {
  cardType: CardType
  query: CardQuery
  projectId: string | undefined
  onChange: (change: Partial<CardQuery>) => void
}

function ChecklistField({ query, projectId = '', onChange }: QueryFieldsProps) {
  const { data: checklists = [] } = useQuery(
    apiQuery('listChecklists', { params: { projectID: projectId } }),
  )
  return (
    <Select
      label={t('Checklist')}
      placeholder={
        checklists.length === 0 ? t('This project has no checklists') : t('Choose a checklist')
      }
      allowDeselect={false}
      data={checklists.map(namedOption)}
      value={query.checklistId ?? null}
      onChange={(checklistId) => onChange({ checklistId: checklistId ?? undefined })}
    />
  )
}

function GroupingFields({ cardType, query, projectId, onChange }: QueryFieldsProps) {
  const definitions = useFilterDefinitions(projectId)
  const options = [
    { value: 'totalScore', label: t('Severity') },
    ...definitions.flatMap(({ field, name, label }) => {
      if (name) return { value: customGrouping(name), label }
      return CARD_GROUP_FIELDS.some((known) => known === field) ? { value: field, label } : []
    }),
  ]
  const select = (field: 'groupBy' | 'columnsBy', label: string) => (
    <Select
      label={label}
      allowDeselect={false}
      data={options}
      value={query[field] ?? null}
      onChange={(value) => onChange({ [field]: value })}
    />
  )
  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }}>
      {select('groupBy', cardType === 'table' ? t('Rows') : t('Slices'))}
      {cardType === 'table' && select('columnsBy', t('Columns'))}
    </SimpleGrid>
  )
}

export function QueryFields(props: QueryFieldsProps) {
  const { cardType, query, projectId, onChange } = props
  if (cardType === 'checklist_status') return <ChecklistField {...props} />
  const filter = (field: 'query' | 'subQuery', label: string) => (
    <div role="group" aria-label={label}>
      <Input.Label component="div" mb={4}>
        {label}
      </Input.Label>
      <FilterEditor
        projectId={projectId}
        value={query[field] ?? ''}
        onChange={(text) => onChange({ [field]: text })}
      />
    </div>
  )
  return (
    <>
      {filter('query', cardType === 'ab' ? t('Out of these issues') : t('Issues'))}
      {cardType === 'ab' && filter('subQuery', t('Count those that also match'))}
      {(cardType === 'pie_chart' || cardType === 'table') && <GroupingFields {...props} />}
    </>
  )
}
