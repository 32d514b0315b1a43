import { SimpleGrid, TextInput, type TextInputProps } from '@mantine/core'
import { t } from '../../lib/i18n/i18n.ts'

interface NameInputsProps {
  /** A form's `getInputProps`. */
  propsOf: (field: 'firstName' | 'lastName' | 'userEmail') => TextInputProps
  /** The person is the one who types, so the browser may fill these in. */
  isOwn?: boolean
  disabled?: boolean
}

/** A person's first name, last name and e-mail. */
export function NameInputs({ propsOf, isOwn, disabled }: NameInputsProps) {
  const common = (purpose: string) => ({ disabled, autoComplete: isOwn ? purpose : 'off' })
  return (
    <>
      <SimpleGrid cols={2} spacing="sm">
        <TextInput
          label={t('First name')}
          data-autofocus
          {...common('given-name')}
          {...propsOf('firstName')}
        />
        <TextInput label={t('Last name')} {...common('family-name')} {...propsOf('lastName')} />
      </SimpleGrid>
      <TextInput
        label={t('E-mail')}
        type="email"
        placeholder={t('Optional')}
        {...common('email')}
        {...propsOf('userEmail')}
      />
    </>
  )
}
