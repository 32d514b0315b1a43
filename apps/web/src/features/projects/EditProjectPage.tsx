import { Navigate } from 'react-router-dom'
import { api } from '../../lib/api.ts'
import { t } from '../../lib/i18n.ts'
import { useProject } from '../../lib/use-project.ts'
import { Page } from '../../ui/Page.tsx'
import { ProjectForm } from './ProjectForm.tsx'

export function EditProjectPage() {
  const {
    id,
    can,
    name,
    projectType,
    startDate,
    completionDate,
    description,
    scope,
    restrictVerdicts,
  } = useProject()
  if (!can.manage) return <Navigate to={`/projects/${id}`} replace />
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
        }}
        submitLabel={t('Save')}
        cancelTo={`/projects/${id}`}
        save={(body) => api.updateProject({ params: { projectID: id }, body })}
      />
    </Page>
  )
}
