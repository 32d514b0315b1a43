import { Button, Group, Paper, Text } from '@mantine/core'
import { useState } from 'react'
import { api } from '../../../lib/api/api.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { useProject } from '../../../lib/use-project.ts'
import { Page } from '../../../ui/Page.tsx'
import { DeleteProjectDialog } from './DeleteProjectDialog.tsx'
import { ProjectForm } from './ProjectForm.tsx'

export function EditProjectPage() {
  const project = useProject()
  const [isDeleting, setIsDeleting] = useState(false)
  const {
    id,
    name,
    projectType,
    startDate,
    completionDate,
    description,
    scope,
    restrictVerdicts,
    groupID,
  } = project
  return (
    <Page title={t('Project settings')} narrow>
      <ProjectForm
        initialValues={{
          name,
          projectType,
          startDate,
          completionDate,
          description,
          scope,
          restrictVerdicts,
          groupID,
        }}
        submitLabel={t('Save')}
        cancelTo={`/projects/${id}`}
        save={(body) => api.updateProject({ params: { projectID: id }, body })}
      />
      <Paper withBorder p="md" mt={48}>
        <Group justify="space-between">
          <Text size="sm">{t('Deleting the project deletes all its issues, for good.')}</Text>
          <Button variant="default" c="var(--tone-bad)" onClick={() => setIsDeleting(true)}>
            {t('Delete project')}
          </Button>
        </Group>
      </Paper>
      {isDeleting && <DeleteProjectDialog project={project} onClose={() => setIsDeleting(false)} />}
    </Page>
  )
}
