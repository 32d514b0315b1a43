import { addDays, PROJECT_TYPES } from '@drydock/contracts'
import { Navigate } from 'react-router-dom'
import { today } from '../../lib/format.ts'
import { t } from '../../lib/i18n.ts'
import { hasPermission } from '../../lib/permissions.ts'
import { useCurrentUser } from '../../lib/session.ts'
import { Page } from '../../ui/Page.tsx'
import { LinkedTeams, useLinkedTeams } from '../connections/index.ts'
import { ProjectForm } from './ProjectForm.tsx'

const USUAL_LENGTH_IN_DAYS = 30

export function NewProjectPage() {
  const linkedTeams = useLinkedTeams()
  const canCreate = hasPermission(useCurrentUser(), 'PROJECT_CREATE')
  if (!canCreate) return <Navigate to="/projects" replace />

  const initialValues = {
    name: '',
    projectType: PROJECT_TYPES[0],
    startDate: today(),
    completionDate: addDays(today(), USUAL_LENGTH_IN_DAYS),
    description: '',
    scope: '',
    restrictVerdicts: true,
    groupID: null,
  }
  return (
    <Page title={t('New project')} narrow>
      <ProjectForm
        initialValues={initialValues}
        submitLabel={t('Create project')}
        cancelTo="/projects"
        save={linkedTeams.create}
      >
        <LinkedTeams state={linkedTeams} />
      </ProjectForm>
    </Page>
  )
}
