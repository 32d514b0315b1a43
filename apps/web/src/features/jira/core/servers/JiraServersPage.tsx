import type { JiraServer, JiraServerWithToken } from '@drydock/contracts'
import { Button, Text } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { KeyRound, Pencil, Plus, SquareKanban, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { api, apiQuery } from '../../../../lib/api/api.ts'
import { formatRecent } from '../../../../lib/i18n/format.ts'
import { t } from '../../../../lib/i18n/i18n.ts'
import { useAddressQuery } from '../../../../lib/use-address-query.ts'
import { EmptyState } from '../../../../ui/EmptyState.tsx'
import { Loaded } from '../../../../ui/Loaded.tsx'
import { Page } from '../../../../ui/Page.tsx'
import { Row, RowAction, RowList } from '../../../../ui/RowList.tsx'
import { useConfirmedAction } from '../../../../ui/use-confirmed-action.ts'
import { ServerDialog } from './ServerDialog.tsx'
import { WebhookDialog } from './WebhookDialog.tsx'

interface ServerRowProps {
  server: JiraServer
  onEdit: () => void
  onNewToken: (server: JiraServerWithToken) => void
}

function ServerRow({ server, onEdit, onNewToken }: ServerRowProps) {
  const { name, hostname, details, integrationCount: count, lastWebhook } = server
  const params = { serverID: server.id }
  const run = useConfirmedAction()
  const regenerate = () =>
    run(() => api.regenerateJiraServerToken({ params }).then(onNewToken), {
      title: t('Replace the webhook address of {name}?', { name }),
      text: t('The old address stops working at once. Enter the new one in Jira.'),
      consent: t('Regenerate token'),
    })
  const remove = () =>
    run(() => api.deleteJiraServer({ params }), {
      title: t('Delete {name}?', { name }),
      text: t(
        '{count, plural, =0 {No integration uses it.} one {Its integration goes with it.} other {Its # integrations go with it.}} Tasks stay in Jira, and issues keep their links.',
        { count },
      ),
      consent: t('Delete'),
    })
  const facts = [
    details.deploymentType === 'CLOUD' ? 'Cloud' : `Data Center ${details.version ?? ''}`,
    t('{count, plural, one {# integration} other {# integrations}}', { count }),
    lastWebhook
      ? t('last webhook: {time}', { time: formatRecent(lastWebhook) })
      : t('no webhook received'),
  ]
  const actions = (
    <>
      <RowAction
        icon={KeyRound}
        label={t('New webhook address for {name}', { name })}
        onClick={regenerate}
      />
      <RowAction icon={Pencil} label={t('Edit {name}', { name })} onClick={onEdit} />
      <RowAction icon={Trash2} label={t('Delete {name}', { name })} onClick={remove} />
    </>
  )
  return (
    <Row actions={actions}>
      <Text size="sm" fw={540}>
        {name}
      </Text>
      <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
        {hostname}
      </Text>
      <Text size="xs" c="dimmed">
        {facts.join(' · ')}
      </Text>
    </Row>
  )
}

export function JiraServersPage() {
  const servers = useQuery(apiQuery('listJiraServers'))
  const { query, change } = useAddressQuery()
  const [withToken, setWithToken] = useState<JiraServerWithToken>()
  const edited = servers.data?.find(({ id }) => id === query.get('serverId'))
  const action = query.get('action')
  const addButton = (
    <Button leftSection={<Plus size={16} />} onClick={() => change({ action: 'create' })}>
      {t('Add server')}
    </Button>
  )
  return (
    <Page
      title={t('Jira servers')}
      description={t('A project connects to one of these on its Integrations page.')}
      actions={Boolean(servers.data?.length) && addButton}
      narrow
    >
      <Loaded query={servers} failure={t('Failed loading Jira servers')}>
        {(all) =>
          all.length === 0 ? (
            <EmptyState
              icon={SquareKanban}
              title={t('No Jira server yet')}
              text={t(
                'Export issues to Jira Cloud or Data Center, and get statuses and comments back.',
              )}
            >
              {addButton}
            </EmptyState>
          ) : (
            <RowList label={t('Jira servers')}>
              {all.map((server) => (
                <ServerRow
                  key={server.id}
                  server={server}
                  onEdit={() => change({ action: 'edit', serverId: server.id })}
                  onNewToken={setWithToken}
                />
              ))}
            </RowList>
          )
        }
      </Loaded>
      {(action === 'create' || (action === 'edit' && edited)) && (
        <ServerDialog
          saved={edited}
          onAdded={setWithToken}
          onClose={() => change({ action: null, serverId: null })}
        />
      )}
      {withToken && <WebhookDialog server={withToken} onClose={() => setWithToken(undefined)} />}
    </Page>
  )
}
