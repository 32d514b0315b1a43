import type { License } from '@drydock/contracts'
import { Button, FileButton, Stack } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { Upload } from 'lucide-react'
import { useRef } from 'react'
import { api } from '../../../lib/api/api.ts'
import { explanationOf, showSuccess } from '../../../lib/api/errors.ts'
import { formatDay } from '../../../lib/i18n/format.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { FormError } from '../../../ui/forms/FormError.tsx'
import { TermList, type Term } from '../../../ui/TermList.tsx'
import { TitledCard } from '../../../ui/TitledCard.tsx'
import { ToneLabel } from '../../../ui/ToneLabel.tsx'
import { useConfirmedAction } from '../../../ui/use-confirmed-action.ts'
import { planNames } from './labels.ts'

function EndDate({ license: { endDate, isNotExpired, expiresSoon } }: { license: License }) {
  if (!endDate) return t('No end')
  const day = formatDay(endDate)
  if (!isNotExpired) return <ToneLabel tone="bad">{t('{day}, expired', { day })}</ToneLabel>
  return expiresSoon ? (
    <ToneLabel tone="warning">{t('{day}, expires soon', { day })}</ToneLabel>
  ) : (
    day
  )
}

function termsOf(license: License): Term[] {
  const { isOwnIssuer, startDate, clientName, licenseType } = license
  const issuer: Term = [
    t('Issuer'),
    isOwnIssuer
      ? t('This instance, free of charge')
      : t('The holder of the key in LICENSE_PUBLIC_KEY'),
  ]
  if (!startDate) return [[t('License'), t('None')], issuer]
  return [
    [t('Licensed to'), clientName],
    [t('Type'), licenseType],
    [t('First day'), formatDay(startDate)],
    [t('Last day'), <EndDate key="end" license={license} />],
    issuer,
  ]
}

export function LicenseCard({ license }: { license: License }) {
  const { plan, isInstalled, isOwnIssuer } = license
  const run = useConfirmedAction()
  const resetPicker = useRef<() => void>(null)
  const upload = useMutation({
    mutationFn: (file: File) => api.uploadLicense({ file }),
    meta: { showsErrors: true },
    onSuccess: () => showSuccess(t('The license is installed.')),
    // So that the same file can be picked again.
    onSettled: () => resetPicker.current?.(),
  })
  const remove = () =>
    run(() => api.deleteLicense(), {
      title: t('Delete the license?'),
      text: t('The Community plan will apply. No data is hidden or deleted.'),
      consent: t('Delete'),
    })

  const actions = (
    <>
      {isInstalled && (
        <Button variant="default" onClick={remove}>
          {t('Delete license')}
        </Button>
      )}
      <FileButton resetRef={resetPicker} onChange={(file) => file && upload.mutate(file)}>
        {(props) => (
          <Button
            variant="default"
            leftSection={<Upload size={16} />}
            loading={upload.isPending}
            {...props}
          >
            {t('Upload license')}
          </Button>
        )}
      </FileButton>
      {isOwnIssuer && (plan !== 'corporate' || license.endDate) && (
        <Button onClick={() => run(() => api.issueOwnLicense())}>
          {t('Issue enterprise license')}
        </Button>
      )}
    </>
  )

  return (
    <TitledCard title={t('{plan} plan', { plan: planNames()[plan] })} actions={actions}>
      <Stack>
        <FormError>{upload.error && explanationOf(upload.error)}</FormError>
        <TermList terms={termsOf(license)} />
      </Stack>
    </TitledCard>
  )
}
