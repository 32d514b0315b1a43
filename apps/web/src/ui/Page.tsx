import { Group, Text, Title } from '@mantine/core'
import type { ReactNode } from 'react'
import { usePageTitle } from '../lib/use-page-title.ts'
import classes from './Page.module.css'

interface PageProps {
  title: string
  description?: string
  actions?: ReactNode
  /** A reading width, for forms. */
  narrow?: boolean
  children: ReactNode
}

export function Page({ title, description, actions, narrow, children }: PageProps) {
  usePageTitle(title)
  return (
    <div className={classes.page} data-narrow={narrow}>
      <Group component="header" justify="space-between" mb="lg">
        <div>
          <Title order={1}>{title}</Title>
          {description && (
            <Text c="dimmed" size="sm" mt={2}>
              {description}
            </Text>
          )}
        </div>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      {children}
    </div>
  )
}
