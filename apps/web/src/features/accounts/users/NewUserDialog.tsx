import { UserCreate } from '@drydock/contracts'
import { NativeSelect, SimpleGrid, TextInput } from '@mantine/core'
import { api } from '../../../lib/api/api.ts'
import { RepeatedPassword } from '../../../lib/forms/repeated-password.ts'
import { useApiForm } from '../../../lib/forms/use-api-form.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { FormDialog } from '../../../ui/forms/FormDialog.tsx'
import { NameInputs } from '../../../ui/forms/NameInputs.tsx'
import { NEW_PASSWORD, NewPasswordInputs } from './NewPasswordInputs.tsx'
import { roleOptions } from './options.ts'

const NewUser = RepeatedPassword.safeExtend(UserCreate.shape)

export function NewUserDialog({ onClose }: { onClose: () => void }) {
  const state = useApiForm({
    initialValues: {
      firstName: '',
      lastName: '',
      userEmail: '',
      userLogin: '',
      role: 'editor',
      ...NEW_PASSWORD,
    },
    schema: NewUser,
    submit: ({ confirmation: _confirmation, ...body }) => api.createUser({ body }),
    onSuccess: onClose,
  })
  const propsOf = state.form.getInputProps
  return (
    <FormDialog
      title={t('New user')}
      submitLabel={t('Create user')}
      state={state}
      onClose={onClose}
    >
      <NameInputs propsOf={propsOf} />
      <SimpleGrid cols={2} spacing="sm">
        <TextInput
          label={t('Login')}
          autoComplete="off"
          autoCapitalize="none"
          {...propsOf('userLogin')}
        />
        <NativeSelect label={t('Role')} data={roleOptions()} {...propsOf('role')} />
      </SimpleGrid>
      <NewPasswordInputs propsOf={propsOf} />
    </FormDialog>
  )
}
