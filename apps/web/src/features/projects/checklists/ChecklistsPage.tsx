import { Anchor, Button, Group } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { ClipboardCheck, Plus } from 'lucide-react'
import { useState } from 'react'
import { Link } from 'react-router-dom'
import { apiQuery } from '../../../lib/api/api.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { useProject } from '../../../lib/use-project.ts'
import { EmptyState } from '../../../ui/EmptyState.tsx'
import { Loaded } from '../../../ui/Loaded.tsx'
import { Page } from '../../../ui/Page.tsx'
import { Row, RowList } from '../../../ui/RowList.tsx'
import { ChecklistProgress } from './ChecklistProgress.tsx'
import { NewChecklistDialog } from './NewChecklistDialog.tsx'

export function ChecklistsPage() {
  const project = useProject()
  const query = useQuery(apiQuery('listChecklists', { params: { projectID: project.id } }))
  const [isAdding, setIsAdding] = useState(false)
  const addButton = project.can.writeIssues && (
    <Button leftSection={<Plus size={16} />} onClick={() => setIsAdding(true)}>
      {t('New checklist')}
    </Button>
  )

  return (
    <Page title={t('Checklists')} narrow actions={Boolean(query.data?.length) && addButton}>
      <Loaded query={query} failure={t('Failed loading checklists')}>
        {(checklists) =>
          checklists.length === 0 ? (
            <EmptyState
              icon={ClipboardCheck}
              title={t('No checklists yet')}
              text={t('A checklist shows what has been tested, and not only what was found.')}
            >
              {addButton}
            </EmptyState>
          ) : (
            <RowList label={t('Checklists')}>
              {checklists.map(({ id, name, progress }) => (
                <Row key={id}>
                  <Group justify="space-between" gap="2px 16px">
                    <Anchor component={Link} to={id} c="inherit" fw={560}>
                      {name}
                    </Anchor>
                    <ChecklistProgress progress={progress} />
                  </Group>
                </Row>
              ))}
            </RowList>
          )
        }
      </Loaded>
      {isAdding && <NewChecklistDialog projectId={project.id} onClose={() => setIsAdding(false)} />}
    </Page>
  )
}
