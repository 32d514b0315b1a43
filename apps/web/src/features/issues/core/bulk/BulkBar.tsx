import { Anchor, Button, CloseButton, Group, Text } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { useState, type ReactNode } from 'react'
import { t } from '../../../../lib/i18n/i18n.ts'
import { confirm } from '../../../../ui/confirm.tsx'
import { DeadlineDialog } from '../dialogs/DeadlineDialog.tsx'
import { StatusDialog } from '../dialogs/StatusDialog.tsx'
import type { ListRights } from '../list/rights.ts'
import type { ListView } from '../list/use-list-view.ts'
import { useStatuses } from '../queries.ts'
import { AssignManyDialog } from './AssignManyDialog.tsx'
import { bulkCommands } from './bulk-commands.ts'
import { TagsDialog } from './TagsDialog.tsx'
import type { Selection } from './use-selection.ts'

const ACTION = { variant: 'default', size: 'xs', px: 10 }

export interface BulkBarProps {
  view: ListView
  selection: Selection
  rights: ListRights
  /** More actions for editors. */
  children?: ReactNode
}

export function BulkBar({ view, selection, rights, children }: BulkBarProps) {
  const { count, total } = selection
  const statuses = useStatuses(view.projectId)
  const [dialog, setDialog] = useState<'status' | 'deadline' | 'tags' | 'assign'>()
  const commands = bulkCommands(view.projectId, selection)
  const publication = useMutation({ mutationFn: () => commands.change({ draft: false }) })
  // Given the command as it was at the click, so that what goes is what the question named.
  const deletion = useMutation({ mutationFn: (remove: () => Promise<void>) => remove() })
  const subject = t('{count, plural, one {# issue} other {# issues}}', { count })
  const shared = { subject, onClose: () => setDialog(undefined) }

  async function publish() {
    const consented = await confirm({
      title: t('Publish {subject}?', { subject }),
      text: t('Publishing starts their deadlines, and cannot be undone.'),
      consent: t('Publish'),
    })
    if (consented) publication.mutate()
  }

  async function remove() {
    const consented = await confirm({
      title: t('Delete {subject}?', { subject }),
      text: t('Their history, chat and files go with them. This cannot be undone.'),
      consent: t('Delete {subject}', { subject }),
      danger: true,
    })
    if (consented) deletion.mutate(commands.remove)
  }

  return (
    <Group
      role="region"
      aria-label={t('Selected issues')}
      gap="6px 16px"
      px="md"
      py={8}
      bg="var(--surface-selected)"
    >
      <Group gap="sm" flex="1 1 16rem" wrap="nowrap">
        <CloseButton
          size={24}
          ms={-4}
          aria-label={t('Clear selection')}
          onClick={selection.clear}
        />
        <Text size="sm" fw={600} role="status" data-figures>
          {t('{count, number} selected', { count })}
        </Text>
        {count < total && (
          <Anchor component="button" size="sm" onClick={selection.selectAllMatching}>
            {t('Select all {total, number} matching', { total })}
          </Anchor>
        )}
      </Group>
      <Group gap={6}>
        {rights.edit && view.filter.draft === 'true' && (
          <Button size="xs" loading={publication.isPending} onClick={() => void publish()}>
            {t('Publish')}
          </Button>
        )}
        <Button {...ACTION} onClick={() => setDialog('status')}>
          {t('Status')}
        </Button>
        {rights.decide && (
          <Button {...ACTION} onClick={() => setDialog('deadline')}>
            {t('Deadline')}
          </Button>
        )}
        {rights.edit && (
          <>
            <Button {...ACTION} onClick={() => setDialog('assign')}>
              {t('Assign')}
            </Button>
            <Button {...ACTION} onClick={() => setDialog('tags')}>
              {t('Tags')}
            </Button>
            {children}
            <Button
              {...ACTION}
              c="var(--tone-bad)"
              loading={deletion.isPending}
              onClick={() => void remove()}
            >
              {t('Delete')}
            </Button>
          </>
        )}
      </Group>
      {dialog === 'status' && (
        <StatusDialog
          {...shared}
          statuses={statuses.filter(({ resolution }) => rights.decide || !resolution)}
          isShared={rights.isConnected}
          onSubmit={commands.change}
        />
      )}
      {dialog === 'deadline' && <DeadlineDialog {...shared} onSubmit={commands.change} />}
      {dialog === 'tags' && <TagsDialog {...shared} view={view} onSubmit={commands.change} />}
      {dialog === 'assign' && <AssignManyDialog {...shared} commands={commands} />}
    </Group>
  )
}
