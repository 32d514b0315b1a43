import { DemoUsers } from '@drydock/contracts'
import { NavLink, Paper, Text } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { t } from '../../../lib/i18n/i18n.ts'

async function fetchDemoUsers(): Promise<DemoUsers> {
  try {
    return DemoUsers.parse(await (await fetch('/ext/stand-demo-users.json')).json())
  } catch (error) {
    console.warn('The list of demo users is not valid', error)
    return []
  }
}

export function DemoUserList({ onPick }: { onPick: (login: string, password: string) => void }) {
  const { data: users = [] } = useQuery({ queryKey: ['demoUsers'], queryFn: fetchDemoUsers })
  if (users.length === 0) return null
  return (
    <Paper component="section" aria-label={t('Demo users')} withBorder p="xs" radius="md">
      <Text size="xs" c="dimmed" px="sm" py={4}>
        {t('Demo users: pick one to fill in the form')}
      </Text>
      {users.map(({ login, password, description }) => (
        <NavLink
          key={login}
          component="button"
          py={6}
          styles={{ body: { flex: '1 0 auto' }, section: { textAlign: 'end' } }}
          label={
            <Text span size="sm" fw={560}>
              {login}
            </Text>
          }
          rightSection={
            <Text span size="xs" c="dimmed">
              {description ? t(description) : password}
            </Text>
          }
          onClick={() => onPick(login, password)}
        />
      ))}
    </Paper>
  )
}
