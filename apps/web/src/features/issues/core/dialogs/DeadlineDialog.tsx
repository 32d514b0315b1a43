import { DayInput } from '@drydock/contracts'
import { Radio, Stack, TextInput } from '@mantine/core'
import { z } from 'zod'
import { useApiForm } from '../../../../lib/forms/use-api-form.ts'
import { t } from '../../../../lib/i18n/i18n.ts'
import { ChangeDialog, type ChangeDialogProps } from './ChangeDialog.tsx'

interface DeadlineDialogProps extends ChangeDialogProps {
  current?: string | null
  onSubmit: (change: { sla: string | null } | { slaRecalculate: true }) => Promise<unknown>
}

const Choice = z.discriminatedUnion('way', [
  z.object({ way: z.literal('day'), sla: DayInput }),
  z.object({ way: z.enum(['off', 'reset']) }),
])

export function DeadlineDialog({ subject, current, onSubmit, onClose }: DeadlineDialogProps) {
  const state = useApiForm({
    initialValues: { way: 'day', sla: current ?? '' },
    schema: Choice,
    submit: ({ way, sla }) =>
      onSubmit(way === 'reset' ? { slaRecalculate: true } : { sla: way === 'day' ? sla : null }),
    onSuccess: onClose,
  })
  const { form } = state
  return (
    <ChangeDialog title={t('Deadline of {subject}', { subject })} state={state} onClose={onClose}>
      <Radio.Group aria-label={t('Deadline')} {...form.getInputProps('way')}>
        <Stack gap="sm">
          <Radio value="day" label={t('Set a day')} />
          <TextInput
            type="date"
            aria-label={t('Day')}
            ms={32}
            maw={200}
            data-autofocus
            disabled={form.values.way !== 'day'}
            {...form.getInputProps('sla')}
          />
          <Radio
            value="reset"
            label={t('Reset')}
            description={t("Counts the severity's days again, starting today.")}
          />
          <Radio
            value="off"
            label={t('Turn off')}
            description={t('No deadline, whatever the severity.')}
          />
        </Stack>
      </Radio.Group>
    </ChangeDialog>
  )
}
