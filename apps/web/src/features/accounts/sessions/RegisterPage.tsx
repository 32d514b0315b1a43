import { UserCreate, type Account } from '@drydock/contracts'
import { Button, Stack, Text, TextInput, Title } from '@mantine/core'
import { useState } from 'react'
import { Link, Navigate, useLocation } from 'react-router-dom'
import { api } from '../../../lib/api/api.ts'
import { useServerInfo } from '../../../lib/api/server-info.ts'
import { useApiForm } from '../../../lib/forms/use-api-form.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { chosenLanguage } from '../../../lib/i18n/language.ts'
import { FormError } from '../../../ui/forms/FormError.tsx'
import { NameInputs } from '../../../ui/forms/NameInputs.tsx'
import { SecretInput } from '../../../ui/forms/SecretInput.tsx'
import { AuthLayout } from './AuthLayout.tsx'
import { AuthToggle } from './AuthToggle.tsx'

function Registered({ account, signInPath }: { account: Account; signInPath: string }) {
  const isPending = account.state === 'PENDING'
  return (
    <Stack role="status" gap="xs">
      <Title order={2}>
        {isPending ? t('Please wait for confirmation') : t('Your account is ready')}
      </Title>
      <Text size="sm" c="dimmed">
        {isPending
          ? t('You can sign in as {login} once an admin has approved your account.', {
              login: account.userLogin,
            })
          : t('You can now sign in as {login}.', { login: account.userLogin })}
      </Text>
      <Button component={Link} to={signInPath} variant="default" mt="xs">
        {t('Back to sign-in')}
      </Button>
    </Stack>
  )
}

export function RegisterPage() {
  const signInPath = `/auth${useLocation().search}`
  const { data: info } = useServerInfo()
  const [account, setAccount] = useState<Account>()
  const { form, onSubmit, error, isPending } = useApiForm({
    initialValues: { firstName: '', lastName: '', userEmail: '', userLogin: '', userPassword: '' },
    schema: UserCreate,
    submit: (values) =>
      api.createUser({ body: { ...values, language: chosenLanguage() ?? undefined } }),
    onSuccess: setAccount,
  })

  if (info?.capabilities.users.registration === 'OFF') return <Navigate to={signInPath} replace />
  if (account) {
    return (
      <AuthLayout>
        <Registered account={account} signInPath={signInPath} />
      </AuthLayout>
    )
  }

  return (
    <AuthLayout
      footer={<AuthToggle question={t('Have an account?')} label={t('Sign in')} to="/auth" />}
    >
      <form noValidate onSubmit={onSubmit}>
        <Stack>
          <NameInputs propsOf={form.getInputProps} isOwn />
          <TextInput
            label={t('Login')}
            autoComplete="username"
            autoCapitalize="none"
            {...form.getInputProps('userLogin')}
          />
          <SecretInput label={t('Password')} {...form.getInputProps('userPassword')} />
          <FormError>{error}</FormError>
          <Button type="submit" loading={isPending}>
            {t('Register')}
          </Button>
        </Stack>
      </form>
    </AuthLayout>
  )
}
