import { ChecklistItemCreate, type Checklist, type ChecklistItem } from '@drydock/contracts'
import { TextInput } from '@mantine/core'
import { api } from '../../../lib/api/api.ts'
import { useApiForm } from '../../../lib/forms/use-api-form.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { FormDialog } from '../../../ui/forms/FormDialog.tsx'

interface AddItemDialogProps {
  checklist: Checklist
  parent?: ChecklistItem
  onClose: () => void
}

export function AddItemDialog({ checklist, parent, onClose }: AddItemDialogProps) {
  const state = useApiForm({
    initialValues: { title: '' },
    schema: ChecklistItemCreate,
    submit: ({ title }) =>
      api.addChecklistItem({
        params: { projectID: checklist.projectID, checklistID: checklist.id },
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
