import type { AppConnection, LinkedProject } from '@drydock/contracts'
import { Anchor, Text } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { FolderOpen } from 'lucide-react'
import { Link } from 'react-router-dom'
import { apiQuery } from '../../../../lib/api/api.ts'
import { t, translatePhrase } from '../../../../lib/i18n/i18n.ts'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { EmptyState } from '../../../../ui/EmptyState.tsx'
import { Loaded } from '../../../../ui/Loaded.tsx'
import { Row, RowList } from '../../../../ui/RowList.tsx'
import { ToneLabel } from '../../../../ui/ToneLabel.tsx'
import { POLL_MS } from '../queries.ts'

function Progress({ project: { status, errorPhrase } }: { project: LinkedProject }) {
  if (status === 'READY') return <ToneLabel tone="good">{t('Ready')}</ToneLabel>
  if (status === 'PENDING') return <ToneLabel tone="warning">{t('Pending')}</ToneLabel>
  return <ToneLabel tone="bad">{errorPhrase ? translatePhrase(errorPhrase) : t('Error')}</ToneLabel>
}

export function LinkedProjectsDialog({
  connection,
  onClose,
}: {
  connection: AppConnection
  onClose: () => void
}) {
  const query = useQuery({
    ...apiQuery('listLinkedProjects', {
      params: { applicationConnectID: connection.applicationConnectId },
    }),
    refetchInterval: POLL_MS,
  })
  return (
    <Dialog title={t('Projects of {name}', { name: connection.name })} size={520} onClose={onClose}>
      <Loaded query={query} failure={t('Connection is not loaded')}>
        {(projects) =>
          projects.length === 0 ? (
            <EmptyState
              icon={FolderOpen}
              title={t('No projects yet')}
              text={t("The customer's admin opens them, with New project on this connection.")}
            />
          ) : (
            <RowList label={t('Projects')}>
              {projects.map((project) => (
                <Row key={project.id}>
                  <div>
                    <Anchor
                      component={Link}
                      to={`/projects/${project.id}/connection`}
                      size="sm"
                      fw={560}
                    >
                      {project.name}
                    </Anchor>
                    <Text size="sm">
                      <Progress project={project} />
                    </Text>
                  </div>
                </Row>
              ))}
            </RowList>
          )
        }
      </Loaded>
    </Dialog>
  )
}
