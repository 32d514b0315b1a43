import { displayName, type Message } from '@drydock/contracts'
import { ActionIcon, Button, Group, Text } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { Lock, Paperclip, Reply, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { api } from '../../../lib/api/api.ts'
import { useIssueExtensions } from '../../../lib/extensions.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { useCurrentUser } from '../../../lib/session/session.ts'
import { fileUrl } from '../../../lib/stored-files.ts'
import { confirm } from '../../../ui/confirm.tsx'
import { FileLink } from '../../../ui/FileLink.tsx'
import { GalleryImage } from '../../../ui/GalleryImage.tsx'
import { Markdown } from '../../../ui/markdown/Markdown.tsx'
import { Time } from '../../../ui/Time.tsx'
import classes from './Chat.module.css'
import type { Outgoing } from './unsent.ts'
import type { Chat } from './use-chat.ts'

interface FrameProps {
  author: string
  when: ReactNode
  internal: boolean
  badge?: ReactNode
  actions?: ReactNode
  children: ReactNode
}

function Frame({ author, when, internal, badge, actions, children }: FrameProps) {
  return (
    <div
      className={classes.message}
      data-internal={internal || undefined}
      role="group"
      aria-label={t('Message of {author}', { author })}
    >
      <Group gap={8} wrap="nowrap" mih={24}>
        <Text span size="sm" fw={600} truncate>
          {author}
        </Text>
        <Text span size="xs" c="dimmed" flex="none">
          {when}
        </Text>
        {badge}
        {internal && (
          <Group gap={3} wrap="nowrap" fz="xs" c="var(--tone-warning)">
            <Lock size={11} />
            {t('Internal')}
          </Group>
        )}
        <Group className={classes.actions} gap={0} wrap="nowrap">
          {actions}
        </Group>
      </Group>
      {children}
    </div>
  )
}

const TOOL = { variant: 'subtle', color: 'gray', size: 24 }

interface StoredMessageProps {
  issueID: string
  message: Message
  onReply: (() => void) | undefined
}

export function StoredMessage({ issueID, message, onReply }: StoredMessageProps) {
  const { id: messageID, author, file } = message
  const { MessageBadge } = useIssueExtensions()
  const deletion = useMutation({
    meta: { showsErrors: true },
    mutationFn: () => api.deleteMessage({ params: { issueID, messageID } }),
  })

  async function remove() {
    const consented = await confirm({
      title: t('Delete this message?'),
      text: file
        ? t('The message of {author} and its file {name} will be deleted for everyone.', {
            author,
            name: file.name,
          })
        : t('The message of {author} will be deleted for everyone.', { author }),
      consent: t('Delete'),
      danger: true,
    })
    if (consented) deletion.mutate()
  }

  const actions = (
    <>
      {onReply && (
        <ActionIcon {...TOOL} aria-label={t('Reply')} onClick={onReply}>
          <Reply size={14} data-mirror />
        </ActionIcon>
      )}
      {message.can.delete && (
        <ActionIcon
          {...TOOL}
          aria-label={t('Delete message')}
          loading={deletion.isPending}
          onClick={() => void remove()}
        >
          <Trash2 size={14} />
        </ActionIcon>
      )}
    </>
  )
  return (
    <Frame
      author={author}
      when={<Time instant={message.timestamp} />}
      internal={message.internal}
      badge={<MessageBadge message={message} />}
      actions={actions}
    >
      <Markdown text={message.text} mentions={message.mentions.map(({ userLogin }) => userLogin)} />
      {file?.isImage && (
        <div>
          <GalleryImage src={fileUrl(file.id)} alt={file.name} thumbnail />
        </div>
      )}
      {file && !file.isImage && <FileLink file={file} />}
      {deletion.isError && (
        <Text size="xs" c="var(--tone-bad)" role="alert">
          {t('Failed to delete message. Try again')}
        </Text>
      )}
    </Frame>
  )
}

export function OutgoingMessage({ message, chat }: { message: Outgoing; chat: Chat }) {
  const { text, file, failure, internal } = message
  return (
    <Frame
      author={displayName(useCurrentUser())}
      when={failure ? undefined : t('Sending…')}
      internal={internal}
    >
      <Markdown text={text} />
      {file && (
        <Group gap={6} c="dimmed" wrap="nowrap">
          <Paperclip size={13} />
          {file.name}
        </Group>
      )}
      {failure && (
        <Group gap={6}>
          <Text span size="xs" c="var(--tone-bad)" role="alert" flex={1}>
            {t('Sending failed: {reason}', { reason: failure })}
          </Text>
          <Button variant="default" size="compact-xs" h={24} onClick={() => chat.retry(message)}>
            {t('Retry')}
          </Button>
          <Button
            variant="subtle"
            color="gray"
            size="compact-xs"
            h={24}
            onClick={() => chat.discard(message.id)}
          >
            {t('Discard')}
          </Button>
        </Group>
      )}
    </Frame>
  )
}
