import { Button, Group, Text } from '@mantine/core'
import { useEffect, useEffectEvent } from 'react'
import { useLocation } from 'react-router-dom'
import { t } from '../lib/i18n/i18n.ts'
import { createStore } from '../lib/store.ts'
import { Dialog } from './Dialog.tsx'

interface Question {
  title: string
  /** Names what will happen, or what will go. */
  text: string
  consent: string
  reject?: string
  danger?: boolean
}

const pending = createStore<(Question & { answer: (consented: boolean) => void }) | undefined>(
  undefined,
)

/** Asks, and resolves to true on consent. */
export const confirm = (question: Question) =>
  new Promise<boolean>((resolve) => {
    pending.set({
      ...question,
      answer(consented) {
        pending.set(undefined)
        resolve(consented)
      },
    })
  })

export const confirmDiscard = () =>
  confirm({
    title: t('Close without saving?'),
    text: t('What you have entered will be lost.'),
    consent: t('Discard changes'),
    reject: t('Keep editing'),
    danger: true,
  })

export function ConfirmHost() {
  const question = pending.useValue()
  const { pathname } = useLocation()
  // A question belongs to the screen that asked it.
  const dismiss = useEffectEvent(() => question?.answer(false))
  useEffect(() => dismiss(), [pathname])
  if (!question) return null
  const { title, text, consent, reject = t('Cancel'), danger, answer } = question
  return (
    <Dialog title={title} size={466} zIndex={250} onClose={() => answer(false)}>
      <Text size="sm">{text}</Text>
      <Group justify="end" gap="xs" mt="lg">
        <Button variant="default" data-autofocus onClick={() => answer(false)}>
          {reject}
        </Button>
        <Button color={danger ? 'red' : undefined} onClick={() => answer(true)}>
          {consent}
        </Button>
      </Group>
    </Dialog>
  )
}
