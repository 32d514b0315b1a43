import { Anchor, List, Tabs, Text } from '@mantine/core'
import { t } from '../../../lib/i18n/i18n.ts'

const APPS = ['Google Authenticator', 'Microsoft Authenticator', 'Twilio Authy']

const STORES = {
  'App Store': 'https://apps.apple.com/us/iphone/search?term=',
  'Google Play': 'https://play.google.com/store/search?c=apps&q=',
}

const idOf = (store: string) => store.toLowerCase().replace(' ', '-')

export function RecommendedApps() {
  return (
    <>
      <Text size="sm">
        {t('Any app that makes time-based codes (TOTP) will do, such as these.')}
      </Text>
      <Tabs defaultValue="app-store" mt="sm">
        <Tabs.List>
          {Object.keys(STORES).map((store) => (
            <Tabs.Tab key={store} value={idOf(store)}>
              {store}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {Object.entries(STORES).map(([store, search]) => (
          <Tabs.Panel key={store} value={idOf(store)} pt="md">
            <List size="sm" spacing="xs">
              {APPS.map((app) => (
                <List.Item key={app}>
                  <Anchor
                    size="sm"
                    href={search + encodeURIComponent(app)}
                    target="_blank"
                    rel="noreferrer"
                  >
                    {app}
                  </Anchor>
                </List.Item>
              ))}
            </List>
          </Tabs.Panel>
        ))}
      </Tabs>
    </>
  )
}
