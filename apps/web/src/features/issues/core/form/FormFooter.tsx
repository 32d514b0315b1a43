import { Group, Stack } from '@mantine/core'
import type { ReactNode } from 'react'
import classes from './FormFooter.module.css'

/** Keeps a long form's buttons, and what went wrong with them, in view. */
export function FormFooter({ notice, children }: { notice: ReactNode; children: ReactNode }) {
  return (
    <Stack className={classes.footer} gap="sm">
      {notice}
      <Group gap="xs">{children}</Group>
    </Stack>
  )
}
