import { PasswordInput, type PasswordInputProps } from '@mantine/core'
import { t } from '../../lib/i18n/i18n.ts'

/** A password field whose visibility toggle has a name, and can be reached by keyboard. */
export function SecretInput(props: PasswordInputProps) {
  return (
    <PasswordInput
      autoComplete="new-password"
      visibilityToggleButtonProps={{ 'aria-label': t('Show password'), tabIndex: 0 }}
      {...props}
    />
  )
}
