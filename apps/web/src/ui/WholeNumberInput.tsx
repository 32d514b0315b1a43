import { TextInput, type TextInputProps } from '@mantine/core'
import { useState } from 'react'
import { t } from '../lib/i18n/i18n.ts'

interface WholeNumberInputProps extends Omit<TextInputProps, 'value' | 'onChange'> {
  value?: number | null
  /** Null for an empty field, and NaN, which no schema takes, for what is no whole number. */
  onChange: (value: number | null) => void
}

function numberIn(text: string) {
  if (text.trim() === '') return null
  return /^\s*[+-]?\d+\s*$/.test(text) ? Number(text) : NaN
}

/** Keeps all that is typed. A field that drops keys would make 3 of "-3", and 15 of "1.5". */
export function WholeNumberInput({
  value = null,
  onChange,
  error,
  ...props
}: WholeNumberInputProps) {
  const [typed, setTyped] = useState('')
  return (
    <TextInput
      {...props}
      inputMode="numeric"
      value={Object.is(numberIn(typed), value) ? typed : String(value ?? '')}
      error={Number.isNaN(value) ? t('Value must be a whole number') : error}
      onChange={({ currentTarget }) => {
        setTyped(currentTarget.value)
        onChange(numberIn(currentTarget.value))
      }}
    />
  )
}
