import {
  applySwitches,
  CHANNELS,
  NOTIFICATION_TOPICS,
  type NotificationSettings,
  type NotificationSettingsPatch,
  type NotificationTopic,
} from '@drydock/contracts'
import { Button, Stack, Switch, Table, Text } from '@mantine/core'
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import { useState } from 'react'
import { api, apiQuery } from '../../../lib/api/api.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { useCurrentUser } from '../../../lib/session/session.ts'
import { Loaded } from '../../../ui/Loaded.tsx'
import { browserPermission } from './use-browser-notifications.ts'

const settingsQuery = apiQuery('getNotificationSettings')

const ADMIN_TOPICS: NotificationTopic[] = ['UserPending', 'LdapGroupMissing', 'BackupFailed']

const rowLabels = (): Record<'Enabled' | NotificationTopic, string> => ({
  Enabled: t('All notifications'),
  NewIssue: t('New issue'),
  IssueStatusChange: t('Status change'),
  IssueAssigned: t('Issue assigned to me'),
  RuleNeedsAttention: t('A rule needs attention'),
  IssueExploited: t('Issue newly known to be exploited'),
  NewIssueChatMessage: t('Chat message'),
  Mention: t('Mention of me'),
  Review: t('Request for a review, and its answer'),
  SlaDigest: t('Daily digest of deadlines'),
  AcceptanceRequested: t('A request or review waits for you'),
  AcceptanceAnswered: t('Your request was answered'),
  AcceptanceEnding: t('An accepted risk ends soon'),
  UserPending: t('User waiting for approval'),
  LdapGroupMissing: t('LDAP group not found'),
  BackupFailed: t('Backup failed'),
  LinkedProjectRefused: t('Linked project refused'),
  SourceLate: t('Scan is late'),
  ReportDelivered: t('Report delivered to me'),
  CreatedJiraComment: t('Jira comment created'),
  UpdatedJiraComment: t('Jira comment updated'),
  DeletedJiraComment: t('Jira comment deleted'),
})

function SwitchTable({ saved }: { saved: NotificationSettings }) {
  const { isAdmin } = useCurrentUser()
  const queryClient = useQueryClient()
  // Changes show at once, and are taken back if they cannot be saved.
  const [unsaved, setUnsaved] = useState<NotificationSettingsPatch[]>([])
  const { mutate: save } = useMutation({
    scope: { id: 'notification switches' },
    mutationFn: (body: NotificationSettingsPatch) => api.updateNotificationSettings({ body }),
    onSuccess: (settings) => void queryClient.setQueryData(settingsQuery.queryKey, settings),
    onSettled: () => setUnsaved((patches) => patches.slice(1)),
  })
  function change(patch: NotificationSettingsPatch) {
    setUnsaved((patches) => [...patches, patch])
    save(patch)
  }

  const settings = unsaved.reduce<NotificationSettings>(applySwitches, saved)
  const labels = rowLabels()
  const channels = { web: t('Web'), email: t('E-mail') }
  const topics = NOTIFICATION_TOPICS.filter((topic) => isAdmin || !ADMIN_TOPICS.includes(topic))
  return (
    <Table verticalSpacing="xs">
      <Table.Thead>
        <Table.Tr>
          <Table.Th>{t('Event')}</Table.Th>
          {CHANNELS.map((channel) => (
            <Table.Th key={channel} w={72}>
              {channels[channel]}
            </Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {(['Enabled', ...topics] as const).map((row) => (
          <Table.Tr key={row}>
            <Table.Td fw={row === 'Enabled' ? 600 : undefined}>{labels[row]}</Table.Td>
            {CHANNELS.map((channel) => (
              <Table.Td key={channel}>
                <Switch
                  aria-label={`${channels[channel]}: ${labels[row]}`}
                  checked={settings[`${channel}${row}`]}
                  onChange={({ currentTarget }) =>
                    change({ [`${channel}${row}`]: currentTarget.checked })
                  }
                />
              </Table.Td>
            ))}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  )
}

function BrowserPermission() {
  const [permission, setPermission] = useState(browserPermission)
  if (permission === 'default') {
    return (
      <Button
        variant="default"
        onClick={() => void Notification.requestPermission().then(setPermission)}
      >
        {t('Allow browser notifications')}
      </Button>
    )
  }
  return (
    <Text size="sm" c="dimmed">
      {permission === 'granted'
        ? t('This browser shows web notifications while you are in another window.')
        : t('This browser does not allow notifications from this site.')}
    </Text>
  )
}

export function NotificationSwitches() {
  const { userEmail } = useCurrentUser()
  const query = useQuery(settingsQuery)
  // Resets are offered exactly when SMTP is set up, and only admins can read its settings.
  const { data: mail } = useQuery(apiQuery('getPasswordReset'))
  return (
    <Stack gap="sm">
      <Loaded query={query} failure={t('Failed loading settings')}>
        {(saved) => <SwitchTable saved={saved} />}
      </Loaded>
      {mail?.isAvailable === false && (
        <Text size="sm" c="dimmed">
          {t('No mail is sent until an admin sets up SMTP.')}
        </Text>
      )}
      {!userEmail && (
        <Text size="sm" c="dimmed">
          {t('To get mail, add an e-mail address to your profile.')}
        </Text>
      )}
      <BrowserPermission />
    </Stack>
  )
}
