import type { MfaEnrolment } from '@drydock/contracts'
import { Button } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { useState } from 'react'
import { api } from '../../../lib/api/api.ts'
import { showSuccess } from '../../../lib/api/errors.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { useCurrentUser } from '../../../lib/session/session.ts'
import { PasswordPrompt } from '../../../ui/forms/PasswordPrompt.tsx'
import { TitledCard } from '../../../ui/TitledCard.tsx'
import { MfaSetupDialog } from '../mfa/index.ts'

export function MfaCard() {
  const { id, mfaConfirmed } = useCurrentUser()
  const params = { userID: id }
  const [prompt, setPrompt] = useState<'replace' | 'turnOff'>()
  const [enrolment, setEnrolment] = useState<MfaEnrolment>()
  const start = useMutation({ mutationFn: () => api.startMfa({ params }), onSuccess: setEnrolment })
  const closePrompt = () => setPrompt(undefined)

  async function confirm(mfaToken: string) {
    await api.confirmMfa({ params, body: { mfaToken } })
    setEnrolment(undefined)
    showSuccess(t('From now on you sign in with a security code.'))
  }

  return (
    <>
      <TitledCard
        title={t('Multi-factor authentication')}
        description={
          mfaConfirmed
            ? t('On: signing in takes a code from your authenticator app.')
            : t('Off: your password alone signs you in.')
        }
        actions={
          mfaConfirmed ? (
            <>
              <Button variant="default" onClick={() => setPrompt('replace')}>
                {t('Replace')}
              </Button>
              <Button variant="default" onClick={() => setPrompt('turnOff')}>
                {t('Turn off')}
              </Button>
            </>
          ) : (
            <Button variant="default" loading={start.isPending} onClick={() => start.mutate()}>
              {t('Set up MFA')}
            </Button>
          )
        }
      />
      {prompt === 'replace' && (
        <PasswordPrompt
          title={t('Replace your authenticator')}
          text={t('The present one works until you have confirmed the new one.')}
          submitLabel={t('Continue')}
          submit={async (body) => setEnrolment(await api.startMfa({ params, body }))}
          onClose={closePrompt}
        />
      )}
      {prompt === 'turnOff' && (
        <PasswordPrompt
          title={t('Turn off MFA?')}
          text={t('Your password alone will sign you in.')}
          submitLabel={t('Turn off')}
          danger
          submit={(body) => api.removeMfa({ params, body })}
          onClose={closePrompt}
        />
      )}
      {enrolment && (
        <MfaSetupDialog
          enrolment={enrolment}
          submitLabel={t('Save')}
          confirm={confirm}
          onClose={() => setEnrolment(undefined)}
        />
      )}
    </>
  )
}
