import { displayName, type FindingTemplate } from '@drydock/contracts'
import { Group, Stack, Text, TextInput } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { LibraryBig, Search } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { apiQuery } from '../../../lib/api/api.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { EmptyState } from '../../../ui/EmptyState.tsx'
import { Loaded } from '../../../ui/Loaded.tsx'
import { Row, RowList } from '../../../ui/RowList.tsx'
import { SeverityBadge } from '../../../ui/Severity.tsx'

/** The library's findings under a search box, each with the actions that the screen offers. */
export function TemplateSearch({
  actionsOf,
}: {
  actionsOf: (template: FindingTemplate) => ReactNode
}) {
  const [search, setSearch] = useState('')
  const [q] = useDebouncedValue(search, 150)
  const query = useQuery({
    ...apiQuery('listFindingTemplates', { query: { q } }),
    placeholderData: keepPreviousData,
  })

  return (
    <Stack gap="sm">
      <TextInput
        type="search"
        maxLength={256}
        aria-label={t('Search the library')}
        placeholder={t('Search by name, text, tag or CWE')}
        leftSection={<Search size={14} />}
        data-autofocus
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <Loaded query={query} failure={t('Failed loading the library')}>
        {(templates) =>
          templates.length === 0 ? (
            <EmptyState
              icon={LibraryBig}
              title={q ? t('No templates match') : t('The library is empty')}
              text={t('Any issue can be saved as a template.')}
            />
          ) : (
            <RowList label={t('Templates')}>
              {templates.map((template) => (
                <Row key={template.id} actions={actionsOf(template)}>
                  <Group gap="xs" wrap="nowrap">
                    <SeverityBadge score={template.totalScore} />
                    <Text size="sm" fw={560} truncate>
                      {template.name}
                    </Text>
                    <Text size="xs" c="dimmed" flex="none" visibleFrom="sm">
                      {[template.data.cwe?.[0], template.author && displayName(template.author)]
                        .filter(Boolean)
                        .join(' · ')}
                    </Text>
                  </Group>
                  <Text size="xs" c="dimmed" mt={3} truncate>
                    {template.data.description}
                  </Text>
                </Row>
              ))}
            </RowList>
          )
        }
      </Loaded>
    </Stack>
  )
}
