import { Checkbox, Select, SimpleGrid, TextInput } from '@mantine/core'
import { t } from '../../../lib/i18n/i18n.ts'

/** Where numbers have a decimal comma, Excel expects semicolons. */
export const defaultFormat = () => ({
  dialect: 'EXCEL',
  delimiter: (1.5).toLocaleString().includes(',') ? 'SEMICOLON' : 'COMMA',
  quotingFields: 'QUOTE_MINIMAL',
  lineTerminator: 'CRLF',
  quoteChar: '"',
  escapeChar: '',
  doubleQuote: true,
})
export type Format = ReturnType<typeof defaultFormat>

interface FormatFieldsProps {
  format: Format
  onChange: (format: Format) => void
}

export function FormatFields({ format, onChange }: FormatFieldsProps) {
  const choice = (name: Exclude<keyof Format, 'doubleQuote'>, labels: Record<string, string>) => ({
    allowDeselect: false,
    data: Object.entries(labels).map(([value, label]) => ({ value, label })),
    value: format[name],
    onChange: (value: string | null) => value && onChange({ ...format, [name]: value }),
  })
  const mark = (name: 'quoteChar' | 'escapeChar', label: string) => (
    <TextInput
      label={label}
      maxLength={1}
      value={format[name]}
      onChange={({ target }) => onChange({ ...format, [name]: target.value })}
    />
  )

  return (
    <>
      <SimpleGrid cols={{ base: 2, sm: 3 }} verticalSpacing="xs">
        <Select
          label={t('Dialect')}
          {...choice('dialect', { EXCEL: t('Excel'), GOOGLE_DOCS: t('Google Docs') })}
        />
        <Select
          label={t('Delimiter')}
          {...choice('delimiter', {
            COMMA: t('Comma'),
            SEMICOLON: t('Semicolon'),
            TAB: t('Tab'),
            SPACE: t('Space'),
          })}
        />
        <Select
          label={t('Quoting')}
          {...choice('quotingFields', {
            QUOTE_MINIMAL: t('Where needed'),
            QUOTE_ALL: t('Every cell'),
            QUOTE_NONNUMERIC: t('All but numbers'),
            QUOTE_NONE: t('Never'),
          })}
        />
        <Select
          label={t('Line ends')}
          {...choice('lineTerminator', { CRLF: 'CRLF', LF: 'LF', CR: 'CR' })}
        />
        {mark('quoteChar', t('Quote character'))}
        {mark('escapeChar', t('Escape character'))}
      </SimpleGrid>
      <Checkbox
        label={t('Double the quotes inside a cell')}
        checked={format.doubleQuote}
        onChange={({ target }) => onChange({ ...format, doubleQuote: target.checked })}
      />
    </>
  )
}
