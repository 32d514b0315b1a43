import { SignIn } from '@drydock/contracts'
import { Button, Center, Paper, PasswordInput, Stack, Text, TextInput, Title } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { Navigate, useSearchParams } from 'react-router-dom'
import { api } from '../../lib/api.ts'
import { t } from '../../lib/i18n.ts'
import { sessionQuery, switchUser } from '../../lib/query-client.ts'
import { localPath } from '../../lib/session.ts'
import { useApiForm } from '../../lib/use-api-form.ts'
import { usePageTitle } from '../../lib/use-page-title.ts'
import { FormError } from '../../ui/FormError.tsx'
import { Logo } from '../../ui/Logo.tsx'
import { DemoUserList } from './DemoUserList.tsx'

function destination(next: string | null, mustChangePassword: boolean) {
  const url = new URL(localPath(next), window.location.origin)
  if (mustChangePassword) url.searchParams.set('changePassword', 'true')
  return url.pathname + url.search + url.hash
}

export function SignInPage() {
  usePageTitle(t('Welcome'))
  const [searchParams] = useSearchParams()
  const { data: user } = useQuery(sessionQuery)
  const { form, onSubmit, error, isPending } = useApiForm({
    initialValues: { userLogin: '', userPassword: '' },
    schema: SignIn,
    submit: (body) => api.signIn({ body }),
    onSuccess: switchUser,
  })

  if (user)
    return (
      <Navigate to={destination(searchParams.get('next'), user.passwordChangeRequired)} replace />
    )

  return (
    <Center component="main" mih="100dvh" p="md" bg="var(--surface-sunken)">
      <Stack w="100%" maw={400} gap="lg">
        <Stack align="center" gap={4}>
          <Logo size={44} />
          <Title order={1} mt="xs">
            {t('Welcome to Drydock')}
          </Title>
          <Text c="dimmed" size="sm">
            {t('From discovery to confirmed fix.')}
          </Text>
        </Stack>
        <Paper component="form" withBorder p="xl" radius="md" noValidate onSubmit={onSubmit}>
          <Stack>
            <TextInput
              label={t('Login')}
              autoComplete="username"
              autoCapitalize="none"
              autoFocus
              {...form.getInputProps('userLogin')}
            />
            <PasswordInput
              label={t('Password')}
              autoComplete="current-password"
              visibilityToggleButtonProps={{ 'aria-label': t('Show password'), tabIndex: 0 }}
              {...form.getInputProps('userPassword')}
            />
            <FormError>{error}</FormError>
            <Button type="submit" loading={isPending}>
              {t('Sign in')}
            </Button>
          </Stack>
        </Paper>
        <DemoUserList
          onPick={(userLogin, userPassword) => form.setValues({ userLogin, userPassword })}
        />
      </Stack>
    </Center>
  )
}
