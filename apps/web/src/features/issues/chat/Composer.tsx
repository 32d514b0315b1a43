import type { Issue } from '@drydock/contracts'
import {
  ActionIcon,
  Button,
  Checkbox,
  CloseButton,
  FileButton,
  Group,
  Stack,
  Text,
} from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { Paperclip, Reply, type LucideIcon } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import { apiQuery } from '../../../lib/api/api.ts'
import { useIssueExtensions } from '../../../lib/extensions.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { fileProblem } from '../../../lib/stored-files.ts'
import { useFileTarget } from '../../../lib/forms/use-file-target.ts'
import { FormError } from '../../../ui/forms/FormError.tsx'
import classes from './Chat.module.css'
import { MessageInput } from './MessageInput.tsx'
import type { Chat } from './use-chat.ts'

function Addition({
  icon: Icon,
  text,
  onRemove,
}: {
  icon: LucideIcon
  text: string
  onRemove: () => void
}) {
  return (
    <Group gap={6} wrap="nowrap" c="dimmed">
      <Icon size={13} />
      <Text size="xs" flex={1} truncate>
        {text}
      </Text>
      <CloseButton
        size={24}
        iconSize={14}
        aria-label={t('Remove {name}', { name: text })}
        onClick={onRemove}
      />
    </Group>
  )
}

export function Composer({
  issue,
  chat: { draft, editDraft, send },
}: {
  issue: Issue
  chat: Chat
}) {
  const { ComposerNote } = useIssueExtensions()
  const input = useRef<HTMLTextAreaElement>(null)
  const resetPicker = useRef<() => void>(null)
  const [problem, setProblem] = useState<string>()
  const { data: people = [] } = useQuery(
    apiQuery('listParticipants', { params: { issueID: issue.id } }),
  )
  const fileTarget = useFileTarget(attach)
  const { text, file, replyTo } = draft
  const mustBeInternal = issue.draft || replyTo?.internal === true
  const internal = mustBeInternal || draft.internal
  useEffect(() => {
    if (replyTo) input.current?.focus()
  }, [replyTo])

  function attach([picked, another]: File[]) {
    resetPicker.current?.()
    const refusal = another ? t('A message takes one file.') : picked && fileProblem(picked)
    setProblem(refusal)
    if (picked && !refusal) editDraft({ file: picked })
  }

  return (
    <Stack className={classes.composer} gap={8} {...fileTarget}>
      {replyTo && (
        <Addition
          icon={Reply}
          text={t('Reply to {author}', { author: replyTo.author })}
          onRemove={() => editDraft({ replyTo: undefined })}
        />
      )}
      <MessageInput
        input={input}
        value={text}
        placeholder={
          internal
            ? t('A note for the owner and editors')
            : t('Write a message. @ mentions someone.')
        }
        people={people.filter(({ seesInternal }) => seesInternal || !internal)}
        onChange={(value) => editDraft({ text: value })}
        onSend={() => send(internal)}
      />
      {file && (
        <Addition
          icon={Paperclip}
          text={file.name}
          onRemove={() => editDraft({ file: undefined })}
        />
      )}
      <ComposerNote issue={issue} internal={internal} />
      <FormError>{problem}</FormError>
      <Group gap="sm">
        <FileButton resetRef={resetPicker} onChange={(picked) => attach(picked ? [picked] : [])}>
          {(props) => (
            <ActionIcon {...props} variant="default" size={30} aria-label={t('Attach a file')}>
              <Paperclip size={15} />
            </ActionIcon>
          )}
        </FileButton>
        {issue.can.edit && (
          <Checkbox
            size="xs"
            label={t('Internal note')}
            checked={internal}
            disabled={mustBeInternal}
            onChange={({ target }) => editDraft({ internal: target.checked })}
          />
        )}
        <Button size="xs" ms="auto" disabled={!text.trim() && !file} onClick={() => send(internal)}>
          {t('Send')}
        </Button>
      </Group>
    </Stack>
  )
}
