import { Group, Paper, Text, Title } from '@mantine/core'
import { useId, type ReactNode } from 'react'

interface TitledCardProps {
  title: string
  description?: string
  actions?: ReactNode
  children?: ReactNode
}

/** One topic of a page of settings. */
export function TitledCard({ title, description, actions, children }: TitledCardProps) {
  const titleId = useId()
  return (
    <Paper component="section" aria-labelledby={titleId} withBorder radius="md" p="lg">
      <Group justify="space-between" align="start" gap="sm" mb={children ? 'md' : 0}>
        <div style={{ flex: '1 1 16rem' }}>
          <Title order={2} id={titleId}>
            {title}
          </Title>
          {description && (
            <Text size="sm" c="dimmed" mt={2}>
              {description}
            </Text>
          )}
        </div>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      {children}
    </Paper>
  )
}
