import { Button, Group, Stack } from '@mantine/core'
import type { FormEvent, ReactNode } from 'react'
import { t } from '../../../lib/i18n.ts'
import { Dialog } from '../../../ui/Dialog.tsx'
import { FormError } from '../../../ui/FormError.tsx'

export interface ChangeDialogProps {
  /** What is being changed: "#42", or "3 issues". */
  subject: string
  onClose: () => void
}

interface FrameProps extends Pick<ChangeDialogProps, 'onClose'> {
  title: string
  /** From `useApiForm`. */
  state: {
    onSubmit: (event: FormEvent<HTMLFormElement>) => void
    error: string | undefined
    isPending: boolean
  }
  children: ReactNode
}

/** The frame of a small form that changes one or many issues. */
export function ChangeDialog({ title, state, onClose, children }: FrameProps) {
  return (
    <Dialog title={title} size={480} closeOnClickOutside={false} onClose={onClose}>
      <form noValidate onSubmit={state.onSubmit}>
        <Stack>
          {children}
          <FormError>{state.error}</FormError>
          <Group justify="end" gap="xs">
            <Button variant="default" onClick={onClose}>
              {t('Cancel')}
            </Button>
            <Button type="submit" loading={state.isPending}>
              {t('Apply')}
            </Button>
          </Group>
        </Stack>
      </form>
    </Dialog>
  )
}
