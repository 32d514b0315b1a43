import { AppConnectionPatch, type AppConnection } from '@drydock/contracts'
import { MultiSelect, Text } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { api, apiQuery } from '../../../../lib/api/api.ts'
import { namedOption, userOption } from '../../../../lib/forms/options.ts'
import { useApiForm } from '../../../../lib/forms/use-api-form.ts'
import { t } from '../../../../lib/i18n/i18n.ts'
import { FormDialog } from '../../../../ui/forms/FormDialog.tsx'

export function ExposeDialog({
  connection,
  onClose,
}: {
  connection: AppConnection
  onClose: () => void
}) {
  const { data: users = [] } = useQuery(apiQuery('listUsers'))
  const { data: groups = [] } = useQuery(apiQuery('listUserGroups'))
  const { applicationConnectId, exposedUsers, exposedGroups } = connection
  const state = useApiForm({
    initialValues: { exposedUsers, exposedGroups },
    schema: AppConnectionPatch,
    submit: (body) =>
      api.updateAppConnection({ params: { applicationConnectID: applicationConnectId }, body }),
    onSuccess: onClose,
  })
  return (
    <FormDialog
      title={t('Expose users and groups')}
      submitLabel={t('Save')}
      state={state}
      onClose={onClose}
    >
      <Text size="sm" c="dimmed">
        {t(
          "The customer sees these names and logins, and picks a project's testers from them. It does not see who is in a group.",
        )}
      </Text>
      <MultiSelect
        label={t('Users')}
        searchable
        hidePickedOptions
        limit={50}
        data={users.map(userOption)}
        {...state.form.getInputProps('exposedUsers')}
      />
      <MultiSelect
        label={t('Groups')}
        searchable
        hidePickedOptions
        limit={50}
        data={groups.map(namedOption)}
        {...state.form.getInputProps('exposedGroups')}
      />
    </FormDialog>
  )
}
