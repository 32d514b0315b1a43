import { CONNECTION_TYPE } from '@drydock/contracts'
import { Button, Stack } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { Cable } from 'lucide-react'
import { useState } from 'react'
import { api, apiQuery } from '../../../../lib/api/api.ts'
import { t } from '../../../../lib/i18n/i18n.ts'
import { EmptyState } from '../../../../ui/EmptyState.tsx'
import { Loaded } from '../../../../ui/Loaded.tsx'
import { Page } from '../../../../ui/Page.tsx'
import { CreateConfigDialog, UploadConfigDialog } from '../ConfigDialogs.tsx'
import { POLL_MS } from '../queries.ts'
import { AppConnectionCard } from './AppConnectionCard.tsx'

export function AppConnectionsPage() {
  const query = useQuery({
    ...apiQuery('listAppConnections'),
    refetchInterval: ({ state }) => Boolean(state.data?.length) && POLL_MS,
  })
  const [dialog, setDialog] = useState<'create' | 'upload'>()
  const close = () => setDialog(undefined)
  const actions = (
    <>
      <Button variant="default" onClick={() => setDialog('upload')}>
        {t('Upload a config file')}
      </Button>
      <Button onClick={() => setDialog('create')}>{t('Create a config file')}</Button>
    </>
  )

  return (
    <Page title={t('App connections')} actions={Boolean(query.data?.length) && actions} narrow>
      <Loaded query={query} failure={t('Connection is not loaded')}>
        {(connections) =>
          connections.length > 0 ? (
            <Stack>
              {connections.map((connection) => (
                <AppConnectionCard key={connection.applicationConnectId} connection={connection} />
              ))}
            </Stack>
          ) : (
            <EmptyState
              icon={Cable}
              title={t('No app connections yet')}
              text={t(
                "With one, a customer opens a project here and in the testers' Drydock at once. The customer creates the config file, and the testers upload it.",
              )}
            >
              {actions}
            </EmptyState>
          )
        }
      </Loaded>
      {dialog === 'create' && (
        <CreateConfigDialog
          initialName=""
          create={(name) =>
            api.createAppConnection({ body: { type: CONNECTION_TYPE.customer, name } })
          }
          onClose={close}
        />
      )}
      {dialog === 'upload' && (
        <UploadConfigDialog
          warning={(url) =>
            t(
              'The admins of {url} will be able to open projects here, and to see the users and groups that you then expose.',
              { url },
            )
          }
          upload={(file, name) =>
            api.createAppConnection({ file, body: { type: CONNECTION_TYPE.testers, name } })
          }
          onClose={close}
        />
      )}
    </Page>
  )
}
