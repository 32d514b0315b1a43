import { Tag } from '@drydock/contracts'
import { MultiSelect, TagsInput } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { z } from 'zod'
import { useApiForm } from '../../../../lib/forms/use-api-form.ts'
import { t } from '../../../../lib/i18n/i18n.ts'
import { ChangeDialog, type ChangeDialogProps } from '../dialogs/ChangeDialog.tsx'
import type { ListView } from '../list/use-list-view.ts'
import { filterValuesQuery } from '../queries.ts'
import type { BulkCommands } from './bulk-commands.ts'

const TagChange = z
  .object({ addTags: z.array(Tag), removeTags: z.array(Tag) })
  .refine(({ addTags, removeTags }) => addTags.length + removeTags.length > 0, {
    path: ['addTags'],
    error: 'Name a tag to add or to remove',
  })

interface TagsDialogProps extends ChangeDialogProps {
  view: ListView
  onSubmit: BulkCommands['change']
}

export function TagsDialog({ subject, view, onSubmit, onClose }: TagsDialogProps) {
  const { data = [] } = useQuery(filterValuesQuery(view.projectId, view.filter, { field: 'tags' }))
  const known = data.map(({ value }) => value)
  const initialValues: z.input<typeof TagChange> = { addTags: [], removeTags: [] }
  const state = useApiForm({
    initialValues,
    schema: TagChange,
    submit: onSubmit,
    onSuccess: onClose,
  })
  return (
    <ChangeDialog title={t('Tags of {subject}', { subject })} state={state} onClose={onClose}>
      <TagsInput
        label={t('Add')}
        data={known}
        limit={5}
        openOnFocus={false}
        data-autofocus
        {...state.form.getInputProps('addTags')}
      />
      <MultiSelect
        label={t('Remove')}
        data={known}
        searchable
        {...state.form.getInputProps('removeTags')}
      />
    </ChangeDialog>
  )
}
