import { API_BASE } from '@drydock/contracts'
import { Button, CopyButton, Group, Text } from '@mantine/core'
import { useEffect } from 'react'
import { t } from '../../../lib/i18n/i18n.ts'
import { createStore } from '../../../lib/store.ts'
import { CodeBlock } from '../../../ui/CodeBlock.tsx'
import { Dialog } from '../../../ui/Dialog.tsx'

/** A token that has just been made, for as long as it is on screen. */
export const newToken = createStore<{ userLogin: string; token: string } | undefined>(undefined)

const forget = () => newToken.set(undefined)

export function BotTokenDialog() {
  const bot = newToken.useValue()
  useEffect(() => forget, [])
  if (!bot) return null
  const { userLogin: login, token } = bot
  return (
    <Dialog
      title={t('The token of {login}', { login })}
      size={640}
      closeOnClickOutside={false}
      onClose={forget}
    >
      <Text size="sm">{t('Copy it now: it is shown only this once.')}</Text>
      <CodeBlock code={token} />
      <Text size="sm" mt="md">
        {t("This lists the bot's projects:")}
      </Text>
      <CodeBlock
        code={`curl -H "Authorization: Bearer ${token}" \\\n  ${window.location.origin}${API_BASE}/projects/`}
      />
      <Group justify="end" gap="xs" mt="lg">
        <CopyButton value={token}>
          {({ copied, copy }) => (
            <Button variant="default" data-autofocus onClick={copy}>
              {copied ? t('Copied') : t('Copy token')}
            </Button>
          )}
        </CopyButton>
        <Button onClick={forget}>{t('Done')}</Button>
      </Group>
    </Dialog>
  )
}
