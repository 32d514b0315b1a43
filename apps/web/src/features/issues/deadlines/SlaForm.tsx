import {
  SCORES,
  SLA_KEYS,
  slaKeyOf,
  SlaSettings,
  type Reply,
  type SlaConfig,
  type SlaDays,
  type SlaSave,
} from '@drydock/contracts'
import { Button, Checkbox, Group, Stack, Text } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { showSuccess } from '../../../lib/api/errors.ts'
import { useEditForm } from '../../../lib/forms/use-edit-form.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { EditNotices } from '../../../ui/forms/EditNotices.tsx'
import { FormError } from '../../../ui/forms/FormError.tsx'
import { useUnsavedWarning } from '../../../ui/forms/use-unsaved-warning.ts'
import { Row, RowList } from '../../../ui/RowList.tsx'
import { SeverityBadge, severityLabel, severityOf } from '../../../ui/Severity.tsx'
import { WholeNumberInput } from '../../../ui/WholeNumberInput.tsx'

interface SlaFormProps {
  config: SlaConfig
  /** Says where an inherited value comes from. */
  inheritedLabel: string
  resetLabel: string
  read: () => Promise<SlaConfig>
  preview: (days: SlaDays) => Promise<Reply<'previewGlobalSla'>>
  save: (body: SlaSave) => Promise<Reply<'setGlobalSla'>>
}

const daysLabel = (days: number | null | undefined) =>
  days && days > 0 ? t('{days, plural, one {# day} other {# days}}', { days }) : t('no deadline')

export function SlaForm({ config, inheritedLabel, resetLabel, read, preview, save }: SlaFormProps) {
  const [recalculate, setRecalculate] = useState(false)
  const state = useEditForm({
    values: config.actual,
    schema: SlaSettings,
    save: {
      read,
      valuesOf: ({ actual }) => actual,
      update: ({ changes, stored }) =>
        save({ ...changes, expected: stored.actual, recalculateSLAForIssues: recalculate }),
    },
    onSuccess({ recalculated: count }) {
      setRecalculate(false)
      showSuccess(
        t('Saved. {count, plural, =0 {No deadline} one {# deadline} other {# deadlines}} moved.', {
          count,
        }),
      )
    },
  })
  const { form, onSubmit, error, isPending } = state
  const fields = Object.fromEntries(
    [...SCORES, null].map((score) => [slaKeyOf(score), severityLabel(severityOf(score))]),
  )
  useUnsavedWarning(form.isDirty())
  const [settled] = useDebouncedValue(form.values, 250)
  const { data: affected } = useQuery({
    queryKey: ['slaPreview', config.id, settled],
    queryFn: () => preview(settled),
    enabled: SlaSettings.safeParse(settled).success,
    placeholderData: keepPreviousData,
  })

  return (
    <form noValidate onSubmit={onSubmit}>
      <Stack>
        <RowList label={t('Days by severity')}>
          {[...SCORES.toReversed(), null].map((score) => {
            const key = slaKeyOf(score)
            const own = form.values[key] ?? null
            const input = (
              <WholeNumberInput
                aria-label={t('Days for {severity}', {
                  severity: severityLabel(severityOf(score)),
                })}
                w={96}
                placeholder={String(config.default[key] ?? '')}
                value={own}
                error={form.errors[key]}
                onChange={(value) => form.setFieldValue(key, value)}
              />
            )
            return (
              <Row key={key} actions={input}>
                <Group gap="sm" wrap="nowrap">
                  <SeverityBadge score={score} />
                  <Text size="sm" c={own === null ? 'dimmed' : undefined}>
                    {own === null || Number.isNaN(own)
                      ? `${daysLabel(config.default[key])} · ${inheritedLabel}`
                      : t('{own}, instead of {inherited}', {
                          own: daysLabel(own),
                          inherited: daysLabel(config.default[key]),
                        })}
                  </Text>
                </Group>
              </Row>
            )
          })}
        </RowList>
        <Checkbox
          label={
            affected
              ? t(
                  'Recalculate open issues: {count, plural, =0 {no deadline} one {# deadline} other {# deadlines}} would move',
                  { count: affected.issues },
                )
              : t('Recalculate open issues')
          }
          description={t(
            'Each keeps its first day. Deadlines set by hand, and completed issues, stay as they are.',
          )}
          checked={recalculate}
          onChange={({ target }) => setRecalculate(target.checked)}
        />
        <EditNotices state={state} fields={fields} />
        <FormError>{error}</FormError>
        <Group gap="xs">
          <Button type="submit" loading={isPending}>
            {t('Save')}
          </Button>
          <Button
            variant="default"
            disabled={SLA_KEYS.every((key) => form.values[key] === null)}
            onClick={() => form.setValues(Object.fromEntries(SLA_KEYS.map((key) => [key, null])))}
          >
            {resetLabel}
          </Button>
        </Group>
      </Stack>
    </form>
  )
}
