import { BackupSchedulePatch, type BackupSchedule } from '@drydock/contracts'
import { Button, Group, NativeSelect, SimpleGrid, Stack, Switch } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { api, apiQuery } from '../../../lib/api/api.ts'
import { showSuccess } from '../../../lib/api/errors.ts'
import { useChangesForm } from '../../../lib/forms/use-changes-form.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { FormError } from '../../../ui/forms/FormError.tsx'
import { useUnsavedWarning } from '../../../ui/forms/use-unsaved-warning.ts'
import { TitledCard } from '../../../ui/TitledCard.tsx'
import { WholeNumberInput } from '../../../ui/WholeNumberInput.tsx'

const HOURS = Array.from({ length: 24 }, (_, hour) => ({
  value: String(hour),
  label: `${String(hour).padStart(2, '0')}:00`,
}))

export function ScheduleCard({ schedule }: { schedule: BackupSchedule }) {
  const { data: settings } = useQuery(apiQuery('getSystemSettings'))
  const { form, onSubmit, error, isPending } = useChangesForm({
    initialValues: schedule,
    schema: BackupSchedulePatch,
    submit: (body) => api.updateBackupSchedule({ body }),
    onSuccess: () => showSuccess(t('The settings are saved.')),
  })
  useUnsavedWarning(form.isDirty())

  return (
    <TitledCard title={t('Schedule')}>
      <form noValidate onSubmit={onSubmit}>
        <Stack>
          <Switch
            label={t('Back up every day')}
            description={t('Admins are notified if it fails.')}
            {...form.getInputProps('enabled', { type: 'checkbox' })}
          />
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            <NativeSelect
              label={t('Time of day')}
              description={settings?.timezone}
              data={HOURS}
              value={form.values.hour}
              onChange={(event) => form.setFieldValue('hour', Number(event.currentTarget.value))}
            />
            <WholeNumberInput
              label={t('Backups to keep')}
              description={t('Older ones are deleted.')}
              {...form.getInputProps('keep')}
            />
          </SimpleGrid>
          <FormError>{error}</FormError>
          <Group justify="end">
            <Button type="submit" loading={isPending}>
              {t('Save')}
            </Button>
          </Group>
        </Stack>
      </form>
    </TitledCard>
  )
}
