import { NONE, type Project } from '@drydock/contracts'
import { Group, Stack } from '@mantine/core'
import { X } from 'lucide-react'
import { t } from '../../../lib/i18n.ts'
import { statusLabel } from '../../../ui/StatusIcon.tsx'
import { slaStateLabels } from '../Deadline.tsx'
import { useStatuses } from '../queries.ts'
import { Chip } from './Chip.tsx'
import { FilterMenu, type FilterDefinition } from './FilterMenu.tsx'
import { SearchBox } from './SearchBox.tsx'
import { SeverityChips } from './SeverityChips.tsx'
import { SortMenu } from './SortMenu.tsx'
import type { ListView } from './use-list-view.ts'

export function FilterBar({ project, view }: { project: Project; view: ListView }) {
  const statuses = useStatuses(project.id)
  const filters: FilterDefinition[] = [
    {
      field: 'status',
      label: t('Status'),
      fixed: true,
      labels: Object.fromEntries(statuses.map(({ name }) => [name, statusLabel(statuses, name)])),
    },
    { field: 'slaState', label: t('Deadline'), fixed: true, labels: slaStateLabels() },
    { field: 'hostnames', label: t('Host') },
    { field: 'ips', label: t('IP') },
    { field: 'ports', label: t('Port') },
    { field: 'tags', label: t('Tag') },
    { field: 'source', label: t('Source'), labels: { [NONE]: t('Written by hand') } },
  ]
  const showsOpenOnly = view.filter.isCompleted === 'false'
  const showsDrafts = view.filter.draft === 'true'

  return (
    <Stack gap={8} px="md" pb="sm" role="search">
      <Group gap="xs" wrap="nowrap">
        <SearchBox view={view} />
        <SortMenu view={view} />
      </Group>
      <Group gap={5}>
        <SeverityChips projectId={project.id} view={view} />
        <Chip
          active={showsOpenOnly}
          aria-pressed={showsOpenOnly}
          onClick={() => view.set('isCompleted', showsOpenOnly ? undefined : 'false')}
        >
          {t('Open')}
        </Chip>
        {filters.map((filter) => (
          <FilterMenu key={filter.field} projectId={project.id} view={view} {...filter} />
        ))}
        {project.can.viewInternal && (
          <Chip
            active={showsDrafts}
            aria-pressed={showsDrafts}
            onClick={() => view.set('draft', showsDrafts ? undefined : 'true')}
          >
            {t('Drafts')}
          </Chip>
        )}
        {view.isFiltered && (
          <Chip onClick={view.clear}>
            <X size={12} />
            {t('Clear')}
          </Chip>
        )}
      </Group>
    </Stack>
  )
}
