import {
  DEFAULT_LDAP_PORT,
  keepsLdapPassword,
  LDAP_PORTS,
  LDAP_PROTOCOLS,
  type LdapConfig,
} from '@drydock/contracts'
import {
  Autocomplete,
  Checkbox,
  Group,
  NativeSelect,
  SimpleGrid,
  Stack,
  Textarea,
  TextInput,
} from '@mantine/core'
import type { UseFormReturnType } from '@mantine/form'
import { t } from '../../../lib/i18n/i18n.ts'
import { SecretInput } from '../../../ui/forms/SecretInput.tsx'
import { TitledCard } from '../../../ui/TitledCard.tsx'
import { settingsOf, type LdapValues } from './form-values.ts'

interface ConnectionCardProps {
  form: UseFormReturnType<LdapValues>
  saved: LdapConfig | null
}

function passwordHint(saved: LdapConfig | null, values: LdapValues) {
  if (!saved?.hasPassword) return t('It is stored encrypted.')
  return keepsLdapPassword(saved, settingsOf(values))
    ? t('Leave it empty to keep the saved one.')
    : t('Enter it again: the connection has changed.')
}

export function ConnectionCard({ form, saved }: ConnectionCardProps) {
  const { protocol, port, startTls } = form.values
  const propsOf = form.getInputProps

  function changeProtocol(next: string) {
    const hasDefaultPort = Object.values(DEFAULT_LDAP_PORT).includes(Number(port))
    const defaultPort = String(next === 'ldap' ? DEFAULT_LDAP_PORT.ldap : DEFAULT_LDAP_PORT.ldaps)
    form.setValues({
      protocol: next,
      startTls: next === 'ldap',
      port: hasDefaultPort ? defaultPort : port,
    })
  }

  return (
    <TitledCard title={t('Connection')}>
      <Stack>
        <Group align="start" gap="sm">
          <NativeSelect
            label={t('Protocol')}
            data={LDAP_PROTOCOLS}
            value={protocol}
            onChange={({ currentTarget }) => changeProtocol(currentTarget.value)}
          />
          <TextInput
            label={t('Host')}
            placeholder="ldap.example.com"
            flex="1 1 10rem"
            {...propsOf('host')}
          />
          <Autocomplete
            label={t('Port')}
            w={110}
            inputMode="numeric"
            data={LDAP_PORTS.map(String)}
            filter={({ options }) => options}
            {...propsOf('port')}
          />
        </Group>
        {protocol === 'ldap' && (
          <Checkbox
            label={t('Use StartTLS')}
            description={t('Without it, passwords travel in clear.')}
            {...propsOf('startTls', { type: 'checkbox' })}
          />
        )}
        {(protocol === 'ldaps' || startTls) && (
          <Textarea
            label={t('CA certificate')}
            description={t('Only for a private authority: paste its certificate in PEM form.')}
            placeholder="-----BEGIN CERTIFICATE-----"
            rows={3}
            spellCheck={false}
            {...propsOf('caCertificate')}
          />
        )}
        <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
          <TextInput
            label={t('Administrator login')}
            description={t('It only needs to read users and groups.')}
            placeholder="cn=drydock,dc=example,dc=com"
            autoComplete="off"
            {...propsOf('adminLogin')}
          />
          <SecretInput
            label={t('Administrator password')}
            description={passwordHint(saved, form.values)}
            {...propsOf('adminPassword')}
          />
        </SimpleGrid>
      </Stack>
    </TitledCard>
  )
}
