import { UserGroupCreate, type UserGroup } from '@drydock/contracts'
import { MultiSelect, Textarea, TextInput } from '@mantine/core'
import { api } from '../../../lib/api/api.ts'
import { userOption } from '../../../lib/forms/options.ts'
import { useApiForm } from '../../../lib/forms/use-api-form.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { FormDialog } from '../../../ui/forms/FormDialog.tsx'
import { useAccounts } from './queries.ts'

interface GroupDialogProps {
  /** Missing for a new group. */
  group?: UserGroup
  members: string[]
  onSaved?: () => void
  onClose: () => void
}

export function GroupDialog({ group, members, onSaved, onClose }: GroupDialogProps) {
  const { data: accounts = [] } = useAccounts()
  const state = useApiForm({
    initialValues: {
      name: group?.name ?? '',
      description: group?.description ?? '',
      users: members,
    },
    schema: UserGroupCreate,
    submit: (body) =>
      group
        ? api.updateUserGroup({ params: { userGroupID: group.id }, body })
        : api.createUserGroup({ body }),
    onSuccess() {
      onSaved?.()
      onClose()
    },
  })
  const propsOf = state.form.getInputProps

  return (
    <FormDialog
      title={group ? t('Edit {name}', { name: group.name }) : t('New group')}
      submitLabel={group ? t('Save') : t('Create group')}
      state={state}
      onClose={onClose}
    >
      <TextInput label={t('Name')} data-autofocus {...propsOf('name')} />
      <Textarea label={t('Description')} rows={2} {...propsOf('description')} />
      <MultiSelect
        label={t('Members')}
        searchable
        hidePickedOptions
        limit={50}
        nothingFoundMessage={t('No user matches')}
        data={accounts.map(userOption)}
        {...propsOf('users')}
      />
    </FormDialog>
  )
}
