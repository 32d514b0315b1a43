import { SystemSettingsPatch, type SystemSettings } from '@drydock/contracts'
import { Button, Group, Select, SimpleGrid, Stack, Switch, TextInput } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { api, apiQuery } from '../../../lib/api/api.ts'
import { showSuccess } from '../../../lib/api/errors.ts'
import { useServerInfo } from '../../../lib/api/server-info.ts'
import { useChangesForm } from '../../../lib/forms/use-changes-form.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { useFeature } from '../../../lib/session/use-feature.ts'
import { FormError } from '../../../ui/forms/FormError.tsx'
import { useUnsavedWarning } from '../../../ui/forms/use-unsaved-warning.ts'
import { Loaded } from '../../../ui/Loaded.tsx'
import { Page } from '../../../ui/Page.tsx'
import { TitledCard } from '../../../ui/TitledCard.tsx'
import { WholeNumberInput } from '../../../ui/WholeNumberInput.tsx'

const CHECKBOX = { type: 'checkbox' } as const

function SettingsForm({ settings }: { settings: SystemSettings }) {
  const { data: info } = useServerInfo()
  const hasDirectory = info?.authenticationMethod === 'LDAP' || Boolean(info?.singleSignOn)
  const hasMfa = useFeature('mfa') ?? true
  const { form, onSubmit, error, isPending } = useChangesForm({
    initialValues: settings,
    schema: SystemSettingsPatch,
    submit: (body) => api.updateSystemSettings({ body }),
    onSuccess: () => showSuccess(t('The settings are saved.')),
  })
  useUnsavedWarning(form.isDirty())
  const propsOf = form.getInputProps
  const timeZones = [...new Set(['UTC', settings.timezone, ...Intl.supportedValuesOf('timeZone')])]

  return (
    <form noValidate onSubmit={onSubmit}>
      <Stack>
        <TitledCard title={t('Organisation')}>
          <Stack>
            <TextInput
              label={t('Organisation name')}
              description={t('Shown on the sign-in page.')}
              {...propsOf('organisationName')}
            />
            <TextInput
              label={t('Contact link')}
              description={t('Where "Contact us" leads when the license refuses something.')}
              placeholder="mailto:security@example.com"
              {...propsOf('contactLink')}
            />
          </Stack>
        </TitledCard>
        <TitledCard title={t('Signing in')}>
          <Stack>
            <Switch
              label={t('People may register themselves')}
              description={
                hasDirectory
                  ? t('Suspended while LDAP or single sign-on is in use.')
                  : t('They get the editor role.')
              }
              {...propsOf('registration', CHECKBOX)}
            />
            <Switch
              label={t('An admin approves each registration')}
              description={t(
                'Without this, anyone who can reach Drydock can get in and see the names of its users.',
              )}
              {...propsOf('confirmation', CHECKBOX)}
            />
            <Switch
              label={t('Everyone must use MFA')}
              description={
                hasMfa
                  ? t('Those who have none set it up at their next sign-in.')
                  : t('Suspended: your plan does not include MFA.')
              }
              {...propsOf('mfaRequired', CHECKBOX)}
            />
          </Stack>
        </TitledCard>
        <TitledCard title={t('Deadlines')}>
          <SimpleGrid cols={{ base: 1, xs: 2 }}>
            <Select
              label={t('Time zone')}
              description={t('Decides when a day ends.')}
              searchable
              allowDeselect={false}
              data={timeZones}
              {...propsOf('timezone')}
            />
            <WholeNumberInput
              label={t('Due soon')}
              description={t('Days before the deadline.')}
              {...propsOf('slaSoonDays')}
            />
          </SimpleGrid>
        </TitledCard>
        <FormError>{error}</FormError>
        <Group justify="end">
          <Button type="submit" loading={isPending}>
            {t('Save')}
          </Button>
        </Group>
      </Stack>
    </form>
  )
}

export function SystemSettingsPage() {
  return (
    <Page title={t('System settings')} narrow>
      <Loaded
        query={useQuery(apiQuery('getSystemSettings'))}
        failure={t('Failed loading settings')}
      >
        {(settings) => <SettingsForm settings={settings} />}
      </Loaded>
    </Page>
  )
}
