import { Group, Stack, Text, ThemeIcon } from '@mantine/core'
import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'

interface EmptyStateProps {
  icon: LucideIcon
  title: string
  text?: string
  /** The next step, as buttons. */
  children?: ReactNode
}

export function EmptyState({ icon: Icon, title, text, children }: EmptyStateProps) {
  return (
    <Stack align="center" gap={6} py={64} px="md" ta="center">
      <ThemeIcon variant="default" size={44} radius="md" mb={6}>
        <Icon size={20} />
      </ThemeIcon>
      <Text fw={600} size="lg">
        {title}
      </Text>
      {text && (
        <Text c="dimmed" size="sm" maw={420}>
          {text}
        </Text>
      )}
      {children && (
        <Group mt="sm" gap="xs" justify="center">
          {children}
        </Group>
      )}
    </Stack>
  )
}
