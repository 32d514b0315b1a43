import { CONNECTION_TYPE, type AppConnection } from '@drydock/contracts'
import { Anchor, Button } from '@mantine/core'
import { Pencil, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { Link } from 'react-router-dom'
import { api } from '../../../../lib/api/api.ts'
import { t } from '../../../../lib/i18n/i18n.ts'
import { NameDialog } from '../../../../ui/forms/NameDialog.tsx'
import { RowAction } from '../../../../ui/RowList.tsx'
import type { Term } from '../../../../ui/TermList.tsx'
import { TitledCard } from '../../../../ui/TitledCard.tsx'
import { useConfirmedAction } from '../../../../ui/use-confirmed-action.ts'
import { ConnectionFacts } from '../ConnectionFacts.tsx'
import { ExposeDialog } from './ExposeDialog.tsx'
import { LinkedProjectsDialog } from './LinkedProjectsDialog.tsx'

export function AppConnectionCard({ connection }: { connection: AppConnection }) {
  const { applicationConnectId: id, name, type, projectCount } = connection
  const params = { applicationConnectID: id }
  const [dialog, setDialog] = useState<'rename' | 'expose' | 'projects'>()
  const close = () => setDialog(undefined)
  const run = useConfirmedAction()
  const remove = () =>
    run(() => api.deleteAppConnection({ params }), {
      title: t('Delete the connection {name}?', { name }),
      text: t('No more projects can be opened through it. Those that were stay connected.'),
      consent: t('Delete'),
    })

  const actions = (
    <>
      <RowAction
        icon={Pencil}
        label={t('Rename {name}', { name })}
        onClick={() => setDialog('rename')}
      />
      <RowAction icon={Trash2} label={t('Delete {name}', { name })} onClick={remove} />
      {type === CONNECTION_TYPE.testers && (
        <Button variant="default" size="xs" onClick={() => setDialog('expose')}>
          {t('Expose users and groups')}
        </Button>
      )}
      {type === CONNECTION_TYPE.customer && connection.lastIncomingPong && (
        <Button
          component={Link}
          to={`/projects/create?appConnectionId=${id}`}
          variant="default"
          size="xs"
        >
          {t('New project')}
        </Button>
      )}
    </>
  )
  const projects: Term = [
    t('Projects'),
    <Anchor key="projects" component="button" inherit onClick={() => setDialog('projects')}>
      {t('{count, plural, one {# linked project} other {# linked projects}}', {
        count: projectCount,
      })}
    </Anchor>,
  ]
  const exposed: Term = [
    t('Exposed'),
    t(
      '{users, plural, one {# user} other {# users}}, {groups, plural, one {# group} other {# groups}}',
      {
        users: connection.exposedUsers.length,
        groups: connection.exposedGroups.length,
      },
    ),
  ]

  return (
    <TitledCard title={name} actions={actions}>
      <ConnectionFacts
        connection={connection}
        more={type === CONNECTION_TYPE.customer ? [projects] : [projects, exposed]}
      />
      {dialog === 'rename' && (
        <NameDialog
          title={t('Rename connection')}
          label={t('Connection name')}
          name={name}
          submit={(newName) => api.updateAppConnection({ params, body: { name: newName } })}
          onClose={close}
        />
      )}
      {dialog === 'expose' && <ExposeDialog connection={connection} onClose={close} />}
      {dialog === 'projects' && <LinkedProjectsDialog connection={connection} onClose={close} />}
    </TitledCard>
  )
}
