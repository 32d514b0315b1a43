import { PASSWORD_REQUIRED } from '@drydock/contracts'
import { Text } from '@mantine/core'
import { z } from 'zod'
import { useApiForm } from '../../lib/forms/use-api-form.ts'
import { t } from '../../lib/i18n/i18n.ts'
import { FormDialog } from './FormDialog.tsx'
import { SecretInput } from './SecretInput.tsx'

const Consent = z.object({ currentPassword: z.string().min(1, PASSWORD_REQUIRED) })

interface PasswordPromptProps {
  title: string
  text: string
  submitLabel: string
  danger?: boolean
  submit: (consent: { currentPassword: string }) => Promise<unknown>
  onClose: () => void
}

/** Asks for the current password before something that a stolen cookie must not do. */
export function PasswordPrompt({ text, submit, ...dialog }: PasswordPromptProps) {
  const state = useApiForm({
    initialValues: { currentPassword: '' },
    schema: Consent,
    submit,
    onSuccess: dialog.onClose,
  })
  return (
    <FormDialog state={state} {...dialog}>
      <Text size="sm">{text}</Text>
      <SecretInput
        label={t('Current password')}
        autoComplete="current-password"
        data-autofocus
        {...state.form.getInputProps('currentPassword')}
      />
    </FormDialog>
  )
}
