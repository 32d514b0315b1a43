import type { ConnectionStatus, Delivery, Project } from '@drydock/contracts'
import { Button, Stack } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { api } from '../../../../lib/api/api.ts'
import { t } from '../../../../lib/i18n/i18n.ts'
import { useProject } from '../../../../lib/use-project.ts'
import { NameDialog } from '../../../../ui/forms/NameDialog.tsx'
import { Loaded } from '../../../../ui/Loaded.tsx'
import { Page } from '../../../../ui/Page.tsx'
import { TitledCard } from '../../../../ui/TitledCard.tsx'
import { useConfirmedAction } from '../../../../ui/use-confirmed-action.ts'
import { CreateConfigDialog, UploadConfigDialog } from '../ConfigDialogs.tsx'
import { ConnectionFacts } from '../ConnectionFacts.tsx'
import { statusQuery, POLL_MS } from '../queries.ts'
import { FailuresCard } from './FailuresCard.tsx'

type DialogName = 'create' | 'upload' | 'rename'

function SetUp({ open }: { open: (dialog: DialogName) => void }) {
  return (
    <Stack>
      <TitledCard
        title={t('We are the customer')}
        description={t(
          'Create a config file, and hand it to the testers. The findings that they publish then appear in this project.',
        )}
        actions={<Button onClick={() => open('create')}>{t('Create a config file')}</Button>}
      />
      <TitledCard
        title={t('We are the testers')}
        description={t(
          "Upload the customer's config file. Drafts and internal notes never leave this instance.",
        )}
        actions={
          <Button variant="default" onClick={() => open('upload')}>
            {t('Upload a config file')}
          </Button>
        }
      />
    </Stack>
  )
}

function queueLabel(delivery: Delivery | null) {
  if (delivery?.queued) return t('{count, number} queued', { count: delivery.queued })
  return delivery?.failed
    ? t('{count, number} failed', { count: delivery.failed })
    : t('All delivered')
}

interface ConnectedProps {
  project: Project
  status: ConnectionStatus
  onRename: () => void
}

function Connected({ project, status, onRename }: ConnectedProps) {
  const params = { projectID: project.id }
  const run = useConfirmedAction()
  const name = status.connectionName ?? ''
  const disconnect = () =>
    run(() => api.disconnectProject({ params }), {
      title: t('Disconnect {name}?', { name }),
      text: t(
        'Both sides keep what they have. {count, plural, =0 {} one {# queued change is not sent. } other {# queued changes are not sent. }}Connecting again takes a new config file.',
        { count: status.delivery?.queued ?? 0 },
      ),
      consent: t('Disconnect'),
    })
  const actions = (
    <>
      {status.status === 'ERROR' && (
        <Button variant="default" onClick={() => run(() => api.retryConnection({ params }))}>
          {t('Try again')}
        </Button>
      )}
      <Button variant="default" onClick={onRename}>
        {t('Rename')}
      </Button>
      <Button variant="default" onClick={disconnect}>
        {t('Disconnect')}
      </Button>
    </>
  )
  return (
    <Stack>
      <TitledCard title={name} actions={actions}>
        <ConnectionFacts connection={status} more={[[t('Changes'), queueLabel(status.delivery)]]} />
      </TitledCard>
      {status.failures.length > 0 && (
        <FailuresCard projectID={project.id} failures={status.failures} />
      )}
    </Stack>
  )
}

export function ConnectionPage() {
  const project = useProject()
  const params = { projectID: project.id }
  const query = useQuery({
    ...statusQuery(project.id),
    refetchInterval: ({ state }) => Boolean(state.data?.hawserID) && POLL_MS,
  })
  const [dialog, setDialog] = useState<DialogName>()
  const close = () => setDialog(undefined)

  return (
    <Page
      title={t('Connection')}
      description={t(
        "Keeps this project in step with one in the testers' or the customer's own Drydock.",
      )}
      narrow
    >
      <Loaded query={query} failure={t('Connection is not loaded')}>
        {(status) =>
          status.hawserID ? (
            <Connected project={project} status={status} onRename={() => setDialog('rename')} />
          ) : (
            <SetUp open={setDialog} />
          )
        }
      </Loaded>
      {dialog === 'create' && (
        <CreateConfigDialog
          initialName={project.name}
          create={(name) =>
            api.connectProject({ params, body: { connection_type: 'new', connection_name: name } })
          }
          onClose={close}
        />
      )}
      {dialog === 'upload' && (
        <UploadConfigDialog
          warning={(url) =>
            t(
              "This project's published findings, their attachments and its checklists will be sent to {url}.",
              { url },
            )
          }
          upload={(file, name) =>
            api.connectProject({
              params,
              file,
              body: { connection_type: 'existing', connection_name: name },
            })
          }
          onClose={close}
        />
      )}
      {dialog === 'rename' && (
        <NameDialog
          title={t('Rename connection')}
          label={t('Connection name')}
          name={query.data?.connectionName ?? ''}
          submit={(name) => api.renameConnection({ params, body: { connection_name: name } })}
          onClose={close}
        />
      )}
    </Page>
  )
}
