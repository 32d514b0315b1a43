// Between a custom field's stored value, the text of its input, and what a reader sees.
import { parseScore, type CustomFieldType, type Status } from '@drydock/contracts'
import { formatDay, formatInstant } from '../../../lib/i18n/format.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { severityLabel, severityOf } from '../../../ui/Severity.tsx'
import { statusLabel } from '../../../ui/StatusIcon.tsx'

const NUMERIC: CustomFieldType[] = ['integer', 'float', 'base_score', 'cvss_base_score']
const MINUTE = 60_000

// A value may have been stored while its field had another type, so none is trusted to fit.
const textOf = (value: unknown) =>
  typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
    ? String(value)
    : ''

const isMoment = (text: string) => !Number.isNaN(Date.parse(text))

export function toInputText(type: CustomFieldType, value: unknown): string {
  const text = textOf(value)
  if (type !== 'datetime' || !isMoment(text)) return text
  const moment = new Date(text)
  return new Date(moment.getTime() - moment.getTimezoneOffset() * MINUTE).toISOString().slice(0, 16)
}

/** Text that does not fit the type stays text, so that the server can say what is wrong with it. */
export function fromInputText(type: CustomFieldType, text: string) {
  if (text.trim() === '') return null
  if (type === 'boolean') return text === 'true'
  if (type === 'datetime' && isMoment(text)) return new Date(text).toISOString()
  return NUMERIC.includes(type) && Number.isFinite(Number(text)) ? Number(text) : text
}

export function formatCustomValue(
  type: CustomFieldType,
  value: unknown,
  statuses: Status[],
): string {
  const text = textOf(value)
  const score = parseScore(text)
  if (type === 'boolean' && text === 'true') return t('Yes')
  if (type === 'boolean' && text === 'false') return t('No')
  if (type === 'date' && /^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) >= 0)
    return formatDay(text)
  if (type === 'datetime' && isMoment(text)) return formatInstant(text)
  if (type === 'base_score' && score !== undefined) return severityLabel(severityOf(score))
  return type === 'status' ? statusLabel(statuses, text) : text
}
