import {
  DEFAULT_SMTP_PORT,
  keepsSmtpPassword,
  SMTP_SECURITIES,
  SmtpConfigCreate,
  SmtpSettings,
  type SmtpConfig,
} from '@drydock/contracts'
import { Select, SimpleGrid, Textarea, TextInput } from '@mantine/core'
import { useState } from 'react'
import { api } from '../../../lib/api/api.ts'
import { useEditForm } from '../../../lib/forms/use-edit-form.ts'
import { pick } from '../../../lib/forms/values.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { EditNotices } from '../../../ui/forms/EditNotices.tsx'
import { FormDialog } from '../../../ui/forms/FormDialog.tsx'
import { SecretInput } from '../../../ui/forms/SecretInput.tsx'
import { WholeNumberInput } from '../../../ui/WholeNumberInput.tsx'

const NO_OAUTH = { tokenUrl: '', clientID: '', scope: '' }
const EXCHANGE_TOKEN_URL = 'https://login.microsoftonline.com/TENANT/oauth2/v2.0/token'
const EXCHANGE_SCOPE = 'https://outlook.office365.com/.default'

const BLANK: SmtpConfig = {
  host: '',
  connectionSecurity: 'STARTTLS',
  port: DEFAULT_SMTP_PORT.STARTTLS,
  from: '',
  username: '',
  caCertificate: '',
  ...NO_OAUTH,
  hasPassword: false,
}

function valuesOf(config: SmtpConfig) {
  const { hasPassword: _, ...settings } = config
  return { ...settings, password: '' }
}

interface SmtpDialogProps {
  saved: SmtpConfig | null | undefined
  onClose: () => void
}

export function SmtpDialog({ saved, onClose }: SmtpDialogProps) {
  const settings = saved ?? BLANK
  const { hasPassword } = settings
  const state = useEditForm({
    values: valuesOf(settings),
    schema: SmtpConfigCreate,
    save: saved
      ? {
          read: () => api.getSmtpConfig(),
          valuesOf,
          update: ({ values, stored }) =>
            api.updateSmtpConfig({
              body: { ...values, expected: pick(stored, SmtpSettings.keyof().options) },
            }),
        }
      : (body) => api.createSmtpConfig({ body }),
    onSuccess: onClose,
  })
  const { form } = state
  const { connectionSecurity, port, username } = form.values
  const [hasChosenOAuth, setChosenOAuth] = useState(settings.tokenUrl !== '')
  const usesOAuth = hasChosenOAuth || form.values.tokenUrl !== ''
  const keepsPassword = hasPassword && keepsSmtpPassword(settings, form.values)
  const savedPasswordHint = keepsPassword ? t('Unchanged') : t('Enter it again')

  function chooseSecurity(chosen: SmtpSettings['connectionSecurity'] | null) {
    if (!chosen) return
    const isUsualPort = port === DEFAULT_SMTP_PORT[connectionSecurity]
    form.setValues({
      connectionSecurity: chosen,
      port: isUsualPort ? DEFAULT_SMTP_PORT[chosen] : port,
    })
  }

  function chooseSignIn(chosen: string | null) {
    const isOAuth = chosen === 'oauth'
    if (isOAuth === usesOAuth) return
    setChosenOAuth(isOAuth)
    form.setValues({ ...NO_OAUTH, scope: isOAuth ? EXCHANGE_SCOPE : '', password: '' })
  }

  return (
    <FormDialog
      title={t('SMTP settings')}
      submitLabel={t('Save')}
      state={state}
      onClose={onClose}
      size={540}
    >
      <TextInput label={t('Host')} required data-autofocus {...form.getInputProps('host')} />
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
        <Select
          label={t('Connection security')}
          data={SMTP_SECURITIES}
          allowDeselect={false}
          value={connectionSecurity}
          error={form.errors.connectionSecurity}
          onChange={chooseSecurity}
        />
        <WholeNumberInput label={t('Port')} required {...form.getInputProps('port')} />
      </SimpleGrid>
      <TextInput label={t('From')} type="email" required {...form.getInputProps('from')} />
      <Select
        label={t('Sign in with')}
        data={[
          { value: 'password', label: t('Username and password') },
          { value: 'oauth', label: t('OAuth 2 client credentials') },
        ]}
        allowDeselect={false}
        value={usesOAuth ? 'oauth' : 'password'}
        onChange={chooseSignIn}
      />
      {usesOAuth && (
        <>
          <TextInput
            label={t('Token address')}
            type="url"
            placeholder={EXCHANGE_TOKEN_URL}
            required
            {...form.getInputProps('tokenUrl')}
          />
          <TextInput label={t('OAuth scope')} {...form.getInputProps('scope')} />
          <TextInput
            label={t('Client ID')}
            autoComplete="off"
            required
            {...form.getInputProps('clientID')}
          />
        </>
      )}
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
        <TextInput
          label={usesOAuth ? t('Mailbox') : t('Username')}
          autoComplete="off"
          required={usesOAuth}
          {...form.getInputProps('username')}
        />
        <SecretInput
          label={usesOAuth ? t('Client secret') : t('Password')}
          required={(usesOAuth || username !== '') && !keepsPassword}
          placeholder={hasPassword ? savedPasswordHint : undefined}
          {...form.getInputProps('password')}
        />
      </SimpleGrid>
      {connectionSecurity !== 'NONE' && (
        <Textarea
          label={t('CA certificate')}
          description={t(
            'In PEM form, if a private authority signed the certificate of the server.',
          )}
          rows={3}
          spellCheck={false}
          {...form.getInputProps('caCertificate')}
        />
      )}
      <EditNotices
        state={state}
        fields={{
          host: t('Host'),
          connectionSecurity: t('Connection security'),
          port: t('Port'),
          from: t('From'),
          username: t('Username'),
          caCertificate: t('CA certificate'),
          tokenUrl: t('Token address'),
          clientID: t('Client ID'),
          scope: t('OAuth scope'),
        }}
      />
    </FormDialog>
  )
}
