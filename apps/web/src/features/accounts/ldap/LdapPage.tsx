import type { LdapConfig } from '@drydock/contracts'
import { Button, Stack } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { BookUser } from 'lucide-react'
import { Link } from 'react-router-dom'
import { api } from '../../../lib/api/api.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { useFeature } from '../../../lib/session/use-feature.ts'
import { EmptyState } from '../../../ui/EmptyState.tsx'
import { FormError } from '../../../ui/forms/FormError.tsx'
import { Loaded } from '../../../ui/Loaded.tsx'
import { Page } from '../../../ui/Page.tsx'
import { TermList } from '../../../ui/TermList.tsx'
import { TitledCard } from '../../../ui/TitledCard.tsx'
import { ToneLabel } from '../../../ui/ToneLabel.tsx'
import { useConfirmedAction } from '../../../ui/use-confirmed-action.ts'
import { ldapConfigQuery } from './config-query.ts'
import { fieldLabels, GROUP_FIELDS, groupsExplained, USER_FIELDS } from './labels.ts'
import { TestCard } from './TestCard.tsx'

function Encryption({ config: { protocol, startTls, caCertificate } }: { config: LdapConfig }) {
  if (protocol === 'ldap' && !startTls)
    return <ToneLabel tone="warning">{t('None: passwords travel in clear')}</ToneLabel>
  const method = startTls ? 'StartTLS' : 'TLS'
  return caCertificate ? t('{method}, with a private authority', { method }) : method
}

function Settings({ config }: { config: LdapConfig }) {
  const labels = fieldLabels()
  const list = (fields: readonly (keyof typeof labels)[]) => (
    <TermList terms={fields.map((field) => [labels[field], config[field] || t('Not set')])} />
  )
  return (
    <Stack>
      <FormError>
        {!config.hasPassword && t('The administrator password must be entered again.')}
      </FormError>
      {config.missingGroups.map((dn) => (
        <FormError key={dn}>
          {dn === config.blockedGroupDN
            ? t('LDAP users cannot sign in: the blocked group {dn} is not found', { dn })
            : t('The LDAP group {dn} is not found, so its members lose their role', { dn })}
          {'. '}
          {t('If it was moved or renamed, enter its new DN.')}
        </FormError>
      ))}
      <TitledCard title={t('Connection')}>
        <TermList
          terms={[
            [t('Server'), `${config.protocol}://${config.host}:${config.port}`],
            [t('Encryption'), <Encryption key="encryption" config={config} />],
            [t('Administrator login'), config.adminLogin],
          ]}
        />
      </TitledCard>
      <TitledCard title={t('Users')}>{list(USER_FIELDS)}</TitledCard>
      <TitledCard title={t('Roles')} description={groupsExplained()}>
        {list(GROUP_FIELDS)}
      </TitledCard>
      <TestCard test={(body) => api.testLdapConfig({ body })} />
    </Stack>
  )
}

function NotConfigured() {
  const isInPlan = useFeature('ldap') ?? true
  return (
    <EmptyState
      icon={BookUser}
      title={t('LDAP is not configured')}
      text={
        isInPlan
          ? t(
              'Let people sign in with their directory password, and give them roles by their groups. Local accounts keep working.',
            )
          : t('This feature is not available in your current plan.')
      }
    >
      <Button component={Link} to={isInPlan ? 'settings' : '/admin/license'}>
        {isInPlan ? t('Set up LDAP') : t('See plans')}
      </Button>
    </EmptyState>
  )
}

export function LdapPage() {
  const query = useQuery(ldapConfigQuery)
  const run = useConfirmedAction()
  const remove = () =>
    run(() => api.deleteLdapConfig(), {
      title: t('Delete the LDAP settings?'),
      text: t(
        'LDAP users are signed out, and cannot sign in until it is set up again. Their accounts and projects stay.',
      ),
      consent: t('Delete'),
    })
  const actions = query.data && (
    <>
      <Button variant="default" onClick={remove}>
        {t('Delete')}
      </Button>
      <Button component={Link} to="settings">
        {t('Edit')}
      </Button>
    </>
  )
  return (
    <Page title={t('LDAP')} actions={actions} narrow>
      <Loaded query={query} failure={t('Failed loading settings')}>
        {(config) => (config ? <Settings config={config} /> : <NotConfigured />)}
      </Loaded>
    </Page>
  )
}
