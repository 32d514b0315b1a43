import {
  JiraIntegrationCreate,
  type JiraAuthType,
  type JiraIntegration,
  type JiraServer,
} from '@drydock/contracts'
import { Select, TextInput } from '@mantine/core'
import { useState } from 'react'
import { api } from '../../../../lib/api/api.ts'
import { namedOption } from '../../../../lib/forms/options.ts'
import { useApiForm } from '../../../../lib/forms/use-api-form.ts'
import { t, translatePhrase } from '../../../../lib/i18n/i18n.ts'
import { FormDialog } from '../../../../ui/forms/FormDialog.tsx'
import { FormError } from '../../../../ui/forms/FormError.tsx'
import { SecretInput } from '../../../../ui/forms/SecretInput.tsx'

interface CredentialsDialogProps {
  projectID: string
  servers: JiraServer[]
  saved: JiraIntegration | undefined
  onPassed: (integration: JiraIntegration) => void
  onClose: () => void
}

const NewCredentials = JiraIntegrationCreate.shape.data
const KeptToken = NewCredentials.omit({ token: true }).loose()

const tokenLabels = (): Record<JiraAuthType, string> => ({
  CLOUD: t('API token'),
  BASIC: t('Password'),
  TOKEN: t('Personal access token'),
})

export function CredentialsDialog(props: CredentialsDialogProps) {
  const { projectID, servers, saved, onPassed, onClose } = props
  // A first attempt that fails is stored as a draft, which the next one then changes.
  const [stored, setStored] = useState(saved)

  function authTypeOf({
    serverID,
    authType,
  }: {
    serverID: string
    authType: string
  }): JiraAuthType {
    const server = servers.find(({ id }) => id === serverID)
    if (server?.details.deploymentType === 'CLOUD') return 'CLOUD'
    return authType === 'BASIC' ? 'BASIC' : 'TOKEN'
  }

  const state = useApiForm({
    initialValues: {
      name: saved?.name ?? '',
      serverID: saved?.serverID ?? servers[0]?.id ?? '',
      authType: saved?.authType ?? 'TOKEN',
      username: saved?.username ?? '',
      token: '',
    },
    schema: stored?.hasToken ? KeptToken : NewCredentials,
    submit(values) {
      const { serverID, ...body } = { ...values, authType: authTypeOf(values) }
      return stored
        ? api.updateJiraIntegration({ params: { integrationID: stored.id }, body })
        : api.createIntegration({
            params: { projectID },
            body: { integrationType: 'JIRA', data: { ...body, serverID } },
          })
    },
    onSuccess: (result) => (result.state === 'CREATED' ? setStored(result) : onPassed(result)),
  })
  const { form } = state
  const authType = authTypeOf(form.values)

  return (
    <FormDialog
      title={saved ? t('Credentials of {name}', { name: saved.name }) : t('Add a Jira integration')}
      submitLabel={t('Check and save')}
      state={state}
      onClose={onClose}
    >
      <TextInput label={t('Name')} required data-autofocus {...form.getInputProps('name')} />
      <Select
        label={t('Jira server')}
        data={servers.map(namedOption)}
        allowDeselect={false}
        disabled={Boolean(stored)}
        {...form.getInputProps('serverID')}
      />
      {authType !== 'CLOUD' && (
        <Select
          label={t('Sign in with')}
          data={[
            { value: 'TOKEN', label: t('Personal access token') },
            { value: 'BASIC', label: t('Username and password') },
          ]}
          allowDeselect={false}
          {...form.getInputProps('authType')}
          value={authType}
        />
      )}
      {authType !== 'TOKEN' && (
        <TextInput
          label={authType === 'CLOUD' ? t('E-mail') : t('Username')}
          autoComplete="off"
          required
          {...form.getInputProps('username')}
        />
      )}
      <SecretInput
        label={tokenLabels()[authType]}
        description={t('Tasks and comments appear in Jira under this account.')}
        placeholder={stored?.hasToken ? t('Unchanged') : undefined}
        required={!stored?.hasToken}
        {...form.getInputProps('token')}
      />
      <FormError>
        {stored?.state === 'CREATED' &&
          stored.lastErrorPhrase &&
          t('Saved as a draft. {reason}', { reason: translatePhrase(stored.lastErrorPhrase) })}
      </FormError>
    </FormDialog>
  )
}
