import { displayName, LIMITS, type Participant } from '@drydock/contracts'
import { Combobox, Text, Textarea, useCombobox } from '@mantine/core'
import { useEffect, useState, type KeyboardEvent, type RefObject } from 'react'
import { t } from '../../../lib/i18n/i18n.ts'

const MAX_SUGGESTIONS = 6

interface MessageInputProps {
  input: RefObject<HTMLTextAreaElement | null>
  value: string
  placeholder: string
  /** Those who can be mentioned. */
  people: Participant[]
  onChange: (value: string) => void
  onSend: () => void
}

/** Enter sends, Shift+Enter starts a line, and `@` offers people. */
export function MessageInput({
  input,
  value,
  placeholder,
  people,
  onChange,
  onSend,
}: MessageInputProps) {
  /** Where the user last typed; undefined once the caret has left there. */
  const [caret, setCaret] = useState<number>()
  const typed = caret === undefined ? undefined : /(?:^|\s)@(\S*)$/.exec(value.slice(0, caret))?.[1]
  const suggestions = people
    .filter(
      (person) =>
        typed !== undefined &&
        `${person.userLogin} ${displayName(person)}`.toLowerCase().includes(typed.toLowerCase()),
    )
    .slice(0, MAX_SUGGESTIONS)
  const isSuggesting = suggestions.length > 0
  const combobox = useCombobox({ opened: isSuggesting })
  const { selectFirstOption } = combobox
  useEffect(() => {
    if (isSuggesting) selectFirstOption()
  }, [isSuggesting, typed, selectFirstOption])

  function mention(login: string) {
    const field = input.current
    if (!field || caret === undefined || typed === undefined) return
    field.setRangeText(`${login} `, caret - typed.length, caret, 'end')
    onChange(field.value)
    setCaret(undefined)
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing || event.shiftKey) return
    const action = new Map(
      isSuggesting
        ? [
            ['ArrowDown', () => void combobox.selectNextOption()],
            ['ArrowUp', () => void combobox.selectPreviousOption()],
            ['Enter', combobox.clickSelectedOption],
            ['Tab', combobox.clickSelectedOption],
            ['Escape', () => setCaret(undefined)],
          ]
        : [['Enter', onSend]],
    ).get(event.key)
    if (!action) return
    event.preventDefault()
    action()
  }

  return (
    <Combobox store={combobox} position="top-start" onOptionSubmit={mention}>
      <Combobox.Target withKeyboardNavigation={false}>
        <Textarea
          ref={input}
          aria-label={t('Message')}
          placeholder={placeholder}
          autoFocus
          autosize
          minRows={2}
          maxRows={10}
          maxLength={LIMITS.message}
          dir="auto"
          value={value}
          onKeyDown={onKeyDown}
          onClick={() => setCaret(undefined)}
          onBlur={() => setCaret(undefined)}
          onChange={({ target }) => {
            onChange(target.value)
            setCaret(target.selectionStart)
          }}
        />
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Options aria-label={t('People to mention')}>
          {suggestions.map((person) => (
            <Combobox.Option key={person.id} value={person.userLogin}>
              {displayName(person)}{' '}
              <Text span size="xs">
                @{person.userLogin}
              </Text>
            </Combobox.Option>
          ))}
        </Combobox.Options>
      </Combobox.Dropdown>
    </Combobox>
  )
}
