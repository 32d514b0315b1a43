import { Center, Paper, Stack, Text, Title } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { Navigate, useSearchParams } from 'react-router-dom'
import { sessionQuery } from '../../../lib/api/query-client.ts'
import { useServerInfo } from '../../../lib/api/server-info.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { localPath } from '../../../lib/session/session.ts'
import { usePageTitle } from '../../../lib/use-page-title.ts'
import { Logo } from '../../../ui/Logo.tsx'

function destination(next: string | null, mustChangePassword: boolean) {
  const url = new URL(localPath(next), window.location.origin)
  if (mustChangePassword) url.searchParams.set('changePassword', 'true')
  return url.pathname + url.search + url.hash
}

/** The page of signing in and registering. Whoever is signed in is sent on to `next`. */
export function AuthLayout({ children, footer }: { children: ReactNode; footer?: ReactNode }) {
  usePageTitle(t('Welcome'))
  const [searchParams] = useSearchParams()
  const { data: user } = useQuery(sessionQuery)
  const { data: info } = useServerInfo()
  if (user)
    return (
      <Navigate to={destination(searchParams.get('next'), user.passwordChangeRequired)} replace />
    )

  return (
    <Center component="main" mih="100dvh" p="md" bg="var(--surface-sunken)">
      <Stack w="100%" maw={400} gap="lg">
        <Stack align="center" ta="center" gap={4}>
          <Logo size={44} />
          <Title order={1} mt="xs">
            {t('Welcome to Drydock')}
          </Title>
          <Text c="dimmed" size="sm">
            {info?.organisationName || t('From discovery to confirmed fix.')}
          </Text>
        </Stack>
        <Paper withBorder p="xl" radius="md">
          {children}
        </Paper>
        {footer}
      </Stack>
    </Center>
  )
}
