import { Button, Group, Stack, Text } from '@mantine/core'
import { z } from 'zod'
import { api } from '../../../lib/api/api.ts'
import { showSuccess } from '../../../lib/api/errors.ts'
import { switchUser } from '../../../lib/api/query-client.ts'
import { RepeatedPassword } from '../../../lib/forms/repeated-password.ts'
import { useApiForm } from '../../../lib/forms/use-api-form.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { useCurrentUser } from '../../../lib/session/session.ts'
import { useAddressQuery } from '../../../lib/use-address-query.ts'
import { Dialog } from '../../../ui/Dialog.tsx'
import { FormError } from '../../../ui/forms/FormError.tsx'
import { SecretInput } from '../../../ui/forms/SecretInput.tsx'
import { useSignOut } from './use-sign-out.ts'

const PasswordChange = RepeatedPassword.safeExtend({
  currentPassword: z.string().min(1, 'Please fill in password field'),
})

export function ChangePasswordDialog() {
  const { id, passwordChangeRequired: isForced } = useCurrentUser()
  const signOut = useSignOut()
  const { change } = useAddressQuery()
  const close = () => change({ changePassword: null }, { replace: true })

  const { form, onSubmit, error, isPending } = useApiForm({
    initialValues: { currentPassword: '', userPassword: '', confirmation: '' },
    schema: PasswordChange,
    submit: ({ currentPassword, userPassword }) =>
      api.updateUser({ params: { userID: id }, body: { currentPassword, userPassword } }),
    onSuccess(user) {
      close()
      if (isForced) switchUser(user)
      showSuccess(t('Your password is changed.'))
    },
  })

  return (
    <Dialog
      title={t('Change password')}
      withCloseButton={!isForced}
      onClose={isForced ? () => {} : close}
    >
      <form noValidate onSubmit={onSubmit}>
        <Stack>
          {isForced && (
            <Text size="sm">{t('Choose a password of your own before you go on.')}</Text>
          )}
          <SecretInput
            label={t('Current password')}
            autoComplete="current-password"
            data-autofocus
            {...form.getInputProps('currentPassword')}
          />
          <SecretInput label={t('New password')} {...form.getInputProps('userPassword')} />
          <SecretInput label={t('Repeat new password')} {...form.getInputProps('confirmation')} />
          <FormError>{error}</FormError>
          <Group justify="end" gap="xs">
            <Button variant="default" onClick={isForced ? signOut : close}>
              {isForced ? t('Log out') : t('Cancel')}
            </Button>
            <Button type="submit" loading={isPending}>
              {t('Change password')}
            </Button>
          </Group>
        </Stack>
      </form>
    </Dialog>
  )
}
