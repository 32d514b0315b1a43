import type { MfaChallenge } from '@drydock/contracts'
import { Button, Text, Title } from '@mantine/core'
import { t } from '../../../lib/i18n/i18n.ts'
import { CodeForm, MfaSetupDialog } from '../mfa/index.ts'

interface SecondFactorProps {
  challenge: MfaChallenge
  submit: (code: string) => Promise<unknown>
  onBack: () => void
}

/** Asks for the code, or first for the set-up, once the password is accepted. */
export function SecondFactor({
  challenge: { base32, otpauthUrl },
  submit,
  onBack,
}: SecondFactorProps) {
  if (base32 && otpauthUrl) {
    return (
      <>
        <Text size="sm">{t('Everyone here signs in with a security code.')}</Text>
        <MfaSetupDialog
          enrolment={{ base32, otpauthUrl }}
          submitLabel={t('Sign in')}
          confirm={submit}
          onClose={onBack}
        />
      </>
    )
  }
  return (
    <>
      <Title order={2}>{t('Enter your security code')}</Title>
      <Text size="sm" c="dimmed" mt={2} mb="md">
        {t(
          'It is the six digits in your authenticator app. If you have lost the app, an admin can reset it.',
        )}
      </Text>
      <CodeForm submitLabel={t('Sign in')} submit={submit}>
        <Button variant="subtle" onClick={onBack}>
          {t('Back to sign-in')}
        </Button>
      </CodeForm>
    </>
  )
}
