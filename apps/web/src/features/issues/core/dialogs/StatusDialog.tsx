import { addDays, LIMITS, REQUIRED, text, type Status } from '@drydock/contracts'
import { Select, Textarea, TextInput } from '@mantine/core'
import { z } from 'zod'
import { useApiForm } from '../../../../lib/forms/use-api-form.ts'
import { today } from '../../../../lib/i18n/format.ts'
import { t } from '../../../../lib/i18n/i18n.ts'
import { StatusIcon, statusLabel } from '../../../../ui/StatusIcon.tsx'
import { ChangeDialog, type ChangeDialogProps } from './ChangeDialog.tsx'

interface StatusDialogProps extends ChangeDialogProps {
  statuses: Status[]
  /** A connected instance may have the issue, or some of them. */
  isShared: boolean
  initial?: { status: string; reopenOn: string | null }
  onSubmit: (change: {
    status: string
    comment: string
    reopenOn?: string | null
  }) => Promise<unknown>
}

export function StatusDialog({
  subject,
  statuses,
  isShared,
  initial,
  onSubmit,
  onClose,
}: StatusDialogProps) {
  const statusOf = (name: string) => statuses.find((status) => status.name === name)
  const dismisses = (name: string) => statusOf(name)?.resolution === 'dismissed'
  // What was never a vulnerability has no reason to come back.
  const canEnd = (name: string) => dismisses(name) && name !== 'false_positive'

  const state = useApiForm({
    initialValues: {
      status: initial?.status ?? '',
      comment: '',
      reopenOn: initial?.reopenOn ?? '',
    },
    schema: z
      .object({ status: z.string().min(1, REQUIRED), comment: text(LIMITS.message).trim() })
      .refine(({ status, comment }) => comment !== '' || !dismisses(status), {
        path: ['comment'],
        error: 'Say why, for those who read this later',
      }),
    submit: ({ status, comment, reopenOn }) =>
      onSubmit({ status, comment, ...(canEnd(status) && { reopenOn: reopenOn || null }) }),
    onSuccess: onClose,
  })
  const { form } = state
  const { status } = form.values
  const travels = isShared && statusOf(status)?.syncing !== 'NO'

  return (
    <ChangeDialog title={t('Status of {subject}', { subject })} state={state} onClose={onClose}>
      <Select
        label={t('Status')}
        required
        allowDeselect={false}
        data-autofocus={!initial || undefined}
        data={statuses.map(({ name }) => ({ value: name, label: statusLabel(statuses, name) }))}
        leftSection={<StatusIcon status={statusOf(status)} />}
        {...form.getInputProps('status')}
      />
      <Textarea
        label={dismisses(status) ? t('Reason') : t('Comment')}
        description={
          travels
            ? t('Kept in the history. On a connected finding, the other side reads it too.')
            : t('Kept in the history, for all who can see the issue.')
        }
        required={dismisses(status)}
        data-autofocus={initial ? true : undefined}
        autosize
        minRows={3}
        maxRows={12}
        {...form.getInputProps('comment')}
      />
      {canEnd(status) && (
        <TextInput
          type="date"
          label={t('End date')}
          description={t('The issue reopens on this day. Leave it empty for no end.')}
          min={addDays(today(), 1)}
          {...form.getInputProps('reopenOn')}
        />
      )}
    </ChangeDialog>
  )
}
