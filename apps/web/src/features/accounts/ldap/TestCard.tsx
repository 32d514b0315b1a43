import { REQUIRED, type LdapTestResult } from '@drydock/contracts'
import { Button, Group, Stack, TextInput } from '@mantine/core'
import { useState } from 'react'
import { z } from 'zod'
import { useApiForm } from '../../../lib/forms/use-api-form.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { FormError } from '../../../ui/forms/FormError.tsx'
import { SecretInput } from '../../../ui/forms/SecretInput.tsx'
import { TitledCard } from '../../../ui/TitledCard.tsx'
import { TestResult } from './TestResult.tsx'

export interface Trial {
  username?: string
  password?: string
}

const TrialValues = z
  .object({ username: z.string().trim(), password: z.string() })
  .refine(({ username, password }) => username !== '' || password === '', {
    path: ['username'],
    error: REQUIRED,
  })

interface TestCardProps {
  /** Gives nothing while the settings have errors. */
  test: (trial: Trial) => Promise<LdapTestResult | undefined>
}

export function TestCard({ test }: TestCardProps) {
  const [outcome, setOutcome] = useState<LdapTestResult | 'invalid'>()
  const { form, onSubmit, error, isPending } = useApiForm({
    initialValues: { username: '', password: '' },
    schema: TrialValues,
    submit({ username, password }) {
      setOutcome(undefined)
      return test({ username: username.trim() || undefined, password: password || undefined })
    },
    onSuccess: (result) => setOutcome(result ?? 'invalid'),
  })

  return (
    <TitledCard
      title={t('Test')}
      description={t(
        'Lists the users and the role that each would get. Give a login and password to try a sign-in. Nothing is saved.',
      )}
    >
      <Stack>
        <form noValidate onSubmit={onSubmit}>
          <Group align="start" gap="sm">
            <TextInput
              aria-label={t('Username')}
              placeholder={t('Username (optional)')}
              autoComplete="off"
              flex="1 1 10rem"
              {...form.getInputProps('username')}
            />
            <SecretInput
              aria-label={t('Password')}
              placeholder={t('Password (optional)')}
              flex="1 1 10rem"
              {...form.getInputProps('password')}
            />
            <Button type="submit" variant="default" loading={isPending}>
              {t('Run test')}
            </Button>
          </Group>
        </form>
        <FormError>{outcome === 'invalid' ? t('Please fix the errors') : error}</FormError>
        <div role="status">{typeof outcome === 'object' && <TestResult result={outcome} />}</div>
      </Stack>
    </TitledCard>
  )
}
