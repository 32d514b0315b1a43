import { Button, Group, Stack, TextInput } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { useRef, useState, type ReactNode } from 'react'
import { messageOf } from '../../../lib/api/errors.ts'
import { t } from '../../../lib/i18n/i18n.ts'

const DIGITS = 6

interface CodeFormProps {
  submitLabel: string
  submit: (code: string) => Promise<unknown>
  /** The way back, beside the submit button. */
  children: ReactNode
}

/** Sends the code as soon as it has six digits. A refused one is cleared for the next try. */
export function CodeForm({ submitLabel, submit, children }: CodeFormProps) {
  const [code, setCode] = useState('')
  const input = useRef<HTMLInputElement>(null)
  const { mutate, error, isPending } = useMutation({
    mutationFn: submit,
    meta: { showsErrors: true },
    onError() {
      setCode('')
      input.current?.focus()
    },
  })

  function send(digits: string) {
    if (digits.length === DIGITS && !isPending) mutate(digits)
  }

  function enter(text: string) {
    // Apps show the code in two halves, and it is pasted that way.
    const digits = text.replace(/\D/g, '').slice(0, DIGITS)
    setCode(digits)
    send(digits)
  }

  return (
    <form
      noValidate
      onSubmit={(event) => {
        event.preventDefault()
        send(code)
      }}
    >
      <Stack>
        <TextInput
          ref={input}
          label={t('Security code')}
          inputMode="numeric"
          autoComplete="one-time-code"
          autoFocus
          data-autofocus
          dir="ltr"
          styles={{
            input: { fontSize: '1.25rem', letterSpacing: '0.4em', textAlign: 'center', height: 44 },
          }}
          value={code}
          readOnly={isPending}
          error={error && messageOf(error)}
          errorProps={{ role: 'alert' }}
          onChange={({ currentTarget }) => enter(currentTarget.value)}
        />
        <Group justify="end" gap="xs">
          {children}
          <Button type="submit" disabled={code.length < DIGITS} loading={isPending}>
            {submitLabel}
          </Button>
        </Group>
      </Stack>
    </form>
  )
}
