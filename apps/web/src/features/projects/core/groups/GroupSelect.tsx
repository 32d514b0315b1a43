import type { ProjectGroup } from '@drydock/contracts'
import { Select, type SelectProps } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { apiQuery } from '../../../../lib/api/api.ts'
import { t } from '../../../../lib/i18n/i18n.ts'

function optionsBelow(
  groups: ProjectGroup[],
  parentId: string | null,
  prefix: string,
  except?: string,
): { value: string; label: string }[] {
  return groups
    .filter(({ id, parentID }) => parentID === parentId && id !== except)
    .flatMap(({ id, name }) => [
      { value: id, label: prefix + name },
      ...optionsBelow(groups, id, `${prefix}${name} / `, except),
    ])
}

/** Picks a project group by its path. `except` leaves one out, with all below it. Hidden while there is none to pick. */
export function GroupSelect({ except, ...props }: SelectProps & { except?: string }) {
  const { data: groups = [] } = useQuery(apiQuery('listProjectGroups'))
  const options = optionsBelow(groups, null, '', except)
  if (options.length === 0) return null
  return (
    <Select
      data={options}
      placeholder={t('None')}
      clearable
      clearButtonProps={{ 'aria-label': t('Clear') }}
      searchable
      {...props}
    />
  )
}
