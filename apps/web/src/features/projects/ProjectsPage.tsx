import { Button } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { FolderKanban, Plus } from 'lucide-react'
import { Link } from 'react-router-dom'
import { apiQuery } from '../../lib/api.ts'
import { t } from '../../lib/i18n.ts'
import { useCurrentUser } from '../../lib/session.ts'
import { EmptyState } from '../../ui/EmptyState.tsx'
import { Loaded } from '../../ui/Loaded.tsx'
import { Page } from '../../ui/Page.tsx'
import { ProjectList } from './ProjectList.tsx'

export function ProjectsPage() {
  const { permissions } = useCurrentUser()
  const query = useQuery(apiQuery('listProjects'))
  const canCreate = permissions.includes('ALL') || permissions.includes('PROJECT_CREATE')
  const createButton = canCreate && (
    <Button component={Link} to="/projects/create" leftSection={<Plus size={16} />}>
      {t('New project')}
    </Button>
  )

  return (
    <Page title={t('Projects')} actions={query.data?.length ? createButton : undefined}>
      <Loaded query={query} failure={t('Failed loading projects')}>
        {(projects) =>
          projects.length > 0 ? (
            <ProjectList projects={projects.toSorted((a, b) => a.name.localeCompare(b.name))} />
          ) : (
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
              {createButton}
            </EmptyState>
          )
        }
      </Loaded>
    </Page>
  )
}
