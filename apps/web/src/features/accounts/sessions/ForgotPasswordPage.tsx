import { PasswordResetRequest } from '@drydock/contracts'
import { Button, Stack, Text, TextInput } from '@mantine/core'
import { useState } from 'react'
import { api } from '../../../lib/api/api.ts'
import { useApiForm } from '../../../lib/forms/use-api-form.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { FormError } from '../../../ui/forms/FormError.tsx'
import { AuthLayout } from './AuthLayout.tsx'
import { AuthToggle } from './AuthToggle.tsx'

export function ForgotPasswordPage() {
  const [isSent, setSent] = useState(false)
  const { form, onSubmit, error, isPending } = useApiForm({
    initialValues: { userLogin: '' },
    schema: PasswordResetRequest,
    submit: (body) => api.requestPasswordReset({ body }),
    onSuccess: () => setSent(true),
  })

  return (
    <AuthLayout
      footer={<AuthToggle question={t('Know your password?')} label={t('Sign in')} to="/auth" />}
    >
      {isSent ? (
        <Text role="status">
          {t(
            'If this is a local account with an e-mail address, a link is on its way. If none arrives, ask an admin.',
          )}
        </Text>
      ) : (
        <form noValidate onSubmit={onSubmit}>
          <Stack>
            <Text size="sm">
              {t('Get a link by mail, with which you can choose a new password.')}
            </Text>
            <TextInput
              label={t('Login')}
              autoComplete="username"
              autoCapitalize="none"
              autoFocus
              {...form.getInputProps('userLogin')}
            />
            <FormError>{error}</FormError>
            <Button type="submit" loading={isPending}>
              {t('Send link')}
            </Button>
          </Stack>
        </form>
      )}
    </AuthLayout>
  )
}
