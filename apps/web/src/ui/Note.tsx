import { Group, Text } from '@mantine/core'
import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'

/** A quiet remark with an icon. */
export function Note({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }) {
  return (
    <Group role="note" gap={8} wrap="nowrap" align="start" c="dimmed">
      <Icon size={14} style={{ flex: 'none', marginBlockStart: 3 }} />
      <Text size="sm">{children}</Text>
    </Group>
  )
}
