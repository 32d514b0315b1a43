import { Checkbox, SimpleGrid } from '@mantine/core'
import type { UseFormReturnType } from '@mantine/form'
import { t } from '../../../lib/i18n/i18n.ts'
import { SecretInput } from '../../../ui/forms/SecretInput.tsx'

export const NEW_PASSWORD = { userPassword: '', confirmation: '', passwordChangeRequired: true }

type PropsOf = UseFormReturnType<typeof NEW_PASSWORD>['getInputProps']

/** A password that an admin sets for someone else. */
export function NewPasswordInputs({ propsOf }: { propsOf: PropsOf }) {
  return (
    <>
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
        <SecretInput label={t('Password')} data-autofocus {...propsOf('userPassword')} />
        <SecretInput label={t('Repeat password')} {...propsOf('confirmation')} />
      </SimpleGrid>
      <Checkbox
        label={t('They must change it when they sign in')}
        {...propsOf('passwordChangeRequired', { type: 'checkbox' })}
      />
    </>
  )
}
