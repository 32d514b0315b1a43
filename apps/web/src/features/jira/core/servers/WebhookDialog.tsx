import type { JiraServerWithToken } from '@drydock/contracts'
import { Button, CopyButton, Group, List, Text } from '@mantine/core'
import { t } from '../../../../lib/i18n/i18n.ts'
import { CodeBlock } from '../../../../ui/CodeBlock.tsx'
import { Dialog } from '../../../../ui/Dialog.tsx'

interface WebhookDialogProps {
  server: JiraServerWithToken
  onClose: () => void
}

export function WebhookDialog({
  server: { name, webhookUrl, details },
  onClose,
}: WebhookDialogProps) {
  const isCloud = details.deploymentType === 'CLOUD'
  return (
    <Dialog
      title={t('The webhook of {name}', { name })}
      size={640}
      closeOnClickOutside={false}
      onClose={onClose}
    >
      <Text size="sm">{t('Copy it now: it is shown only this once.')}</Text>
      <CodeBlock code={webhookUrl} />
      <List type="ordered" size="sm" spacing={4} mt="md">
        <List.Item>
          {t('As an admin of Jira, open System → WebHooks, and create a webhook.')}
        </List.Item>
        <List.Item>{t('Paste this address as its URL. Leave "Exclude body" off.')}</List.Item>
        <List.Item>
          {t('Tick updated and deleted for issues, and created, updated and deleted for comments.')}
        </List.Item>
      </List>
      <Text size="sm" c="dimmed" mt="md">
        {isCloud && !webhookUrl.startsWith('https:')
          ? t(
              'Jira Cloud calls only https addresses. Without a webhook, changes are fetched every five minutes.',
            )
          : t('If Jira cannot reach this address, changes are still fetched every five minutes.')}
      </Text>
      <Group justify="end" gap="xs" mt="lg">
        <CopyButton value={webhookUrl}>
          {({ copied, copy }) => (
            <Button variant="default" data-autofocus onClick={copy}>
              {copied ? t('Copied') : t('Copy address')}
            </Button>
          )}
        </CopyButton>
        <Button onClick={onClose}>{t('Done')}</Button>
      </Group>
    </Dialog>
  )
}
