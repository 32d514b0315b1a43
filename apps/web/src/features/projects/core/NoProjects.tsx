import { Button } from '@mantine/core'
import { FolderKanban, Plus } from 'lucide-react'
import { Link } from 'react-router-dom'
import { t } from '../../../lib/i18n/i18n.ts'
import { hasPermission } from '../../../lib/session/permissions.ts'
import { useCurrentUser } from '../../../lib/session/session.ts'
import { EmptyState } from '../../../ui/EmptyState.tsx'
import { useFirstSteps } from '../first-steps/index.ts'

const useCanCreate = () => hasPermission(useCurrentUser(), 'PROJECT_CREATE')

export function NewProjectButton() {
  if (!useCanCreate()) return null
  return (
    <Button component={Link} to="/projects/create" leftSection={<Plus size={16} />}>
      {t('New project')}
    </Button>
  )
}

export function NoProjects() {
  const canCreate = useCanCreate()
  // The first steps say the same.
  if (useFirstSteps()) return null
  return (
    <EmptyState
      icon={FolderKanban}
      title={t('No projects yet')}
      text={
        canCreate
          ? t(
              'A project holds the findings of one test or one system, and the team that works on them.',
            )
          : t("Ask a project's owner to add you to their team.")
      }
    >
      <NewProjectButton />
    </EmptyState>
  )
}
