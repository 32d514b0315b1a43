import { Name } from '@drydock/contracts'
import { TextInput } from '@mantine/core'
import { z } from 'zod'
import { t } from '../../lib/i18n.ts'
import { useApiForm } from '../../lib/use-api-form.ts'
import { FormDialog } from '../../ui/FormDialog.tsx'

interface RenameDialogProps {
  name: string
  rename: (name: string) => Promise<unknown>
  onClose: () => void
}

export function RenameDialog({ name, rename, onClose }: RenameDialogProps) {
  const state = useApiForm({
    initialValues: { name },
    schema: z.object({ name: Name }),
    submit: (values) => rename(values.name),
    onSuccess: onClose,
  })
  return (
    <FormDialog
      title={t('Rename connection')}
      submitLabel={t('Save')}
      state={state}
      onClose={onClose}
    >
      <TextInput
        label={t('Connection name')}
        required
        data-autofocus
        {...state.form.getInputProps('name')}
      />
    </FormDialog>
  )
}
