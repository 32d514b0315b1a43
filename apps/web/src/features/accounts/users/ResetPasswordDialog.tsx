import { displayName, type Account } from '@drydock/contracts'
import { Text } from '@mantine/core'
import { api } from '../../../lib/api/api.ts'
import { showSuccess } from '../../../lib/api/errors.ts'
import { RepeatedPassword } from '../../../lib/forms/repeated-password.ts'
import { useApiForm } from '../../../lib/forms/use-api-form.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { FormDialog } from '../../../ui/forms/FormDialog.tsx'
import { NEW_PASSWORD, NewPasswordInputs } from './NewPasswordInputs.tsx'

export function ResetPasswordDialog({ user, onClose }: { user: Account; onClose: () => void }) {
  const name = displayName(user)
  const state = useApiForm({
    initialValues: NEW_PASSWORD,
    schema: RepeatedPassword,
    submit: ({ confirmation: _confirmation, ...body }) =>
      api.updateUser({ params: { userID: user.id }, body }),
    onSuccess() {
      showSuccess(t('{name} has a new password.', { name }))
      onClose()
    },
  })
  return (
    <FormDialog
      title={t('Reset the password of {name}', { name })}
      submitLabel={t('Reset password')}
      state={state}
      onClose={onClose}
    >
      <Text size="sm">{t('This ends their sign-ins.')}</Text>
      <NewPasswordInputs propsOf={state.form.getInputProps} />
    </FormDialog>
  )
}
