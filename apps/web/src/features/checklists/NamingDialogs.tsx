import { ChecklistItemCreate, Name, type Checklist, type ChecklistItem } from '@drydock/contracts'
import { TextInput } from '@mantine/core'
import { z } from 'zod'
import { api } from '../../lib/api.ts'
import { t } from '../../lib/i18n.ts'
import { useApiForm } from '../../lib/use-api-form.ts'
import { FormDialog } from '../../ui/FormDialog.tsx'

interface NamingProps {
  checklist: Checklist
  onClose: () => void
}

const paramsOf = ({ projectID, id }: Checklist) => ({ projectID, checklistID: id })

export function RenameDialog({ checklist, onClose }: NamingProps) {
  const state = useApiForm({
    initialValues: { name: checklist.name },
    schema: z.object({ name: Name }),
    submit: (body) => api.renameChecklist({ params: paramsOf(checklist), body }),
    onSuccess: onClose,
  })
  return (
    <FormDialog
      title={t('Rename checklist')}
      submitLabel={t('Save')}
      state={state}
      onClose={onClose}
    >
      <TextInput label={t('Name')} required data-autofocus {...state.form.getInputProps('name')} />
    </FormDialog>
  )
}

export function AddItemDialog({
  checklist,
  parent,
  onClose,
}: NamingProps & { parent?: ChecklistItem }) {
  const state = useApiForm({
    initialValues: { title: '' },
    schema: ChecklistItemCreate,
    submit: ({ title }) =>
      api.addChecklistItem({
        params: paramsOf(checklist),
        body: { title, parentID: parent?.uuid },
      }),
    onSuccess: onClose,
  })
  return (
    <FormDialog
      title={parent ? t('Add an item under {title}', { title: parent.title }) : t('Add item')}
      submitLabel={t('Add')}
      state={state}
      onClose={onClose}
    >
      <TextInput
        label={t('Title')}
        required
        data-autofocus
        {...state.form.getInputProps('title')}
      />
    </FormDialog>
  )
}
