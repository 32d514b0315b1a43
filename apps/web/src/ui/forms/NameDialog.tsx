import { Name } from '@drydock/contracts'
import { TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { z } from 'zod'
import { useApiForm } from '../../lib/forms/use-api-form.ts'
import { t } from '../../lib/i18n/i18n.ts'
import { FormDialog } from './FormDialog.tsx'

interface NameDialogProps {
  title: string
  label?: string
  submitLabel?: string
  name: string
  submit: (name: string) => Promise<unknown>
  onClose: () => void
  /** Shown below the field. */
  children?: ReactNode
}

/** A dialog that asks for nothing but a name. */
export function NameDialog({
  title,
  label = t('Name'),
  submitLabel = t('Save'),
  name,
  submit,
  onClose,
  children,
}: NameDialogProps) {
  const state = useApiForm({
    initialValues: { name },
    schema: z.object({ name: Name }),
    submit: (values) => submit(values.name),
    onSuccess: onClose,
  })
  return (
    <FormDialog title={title} submitLabel={submitLabel} state={state} onClose={onClose}>
      <TextInput label={label} required data-autofocus {...state.form.getInputProps('name')} />
      {children}
    </FormDialog>
  )
}
