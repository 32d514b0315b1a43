// Puts any record into words from its own names, so that a new type of event needs nothing here.
import { SCORE_WORDS, type AuditRecord, type ValueChange } from '@drydock/contracts'
import { t } from '../../../lib/i18n/i18n.ts'
import { englishWords } from './english-words.ts'
import { severityLabel } from '../../../ui/Severity.tsx'

export const inWords = (name: string) => t(englishWords(name))

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/
/** More issues than this go by their numbers alone. */
const MOST_TITLES = 3

/** Empty for an id that has no name, which would tell the reader nothing. */
export function nameOf(id: string, { names, formerNames, titles }: AuditRecord): string {
  const [name = '', former, title] = [names[id], formerNames[id], titles[id]]
  if (former) return t('{former} (now {name})', { former, name })
  return title && Object.keys(titles).length <= MOST_TITLES ? `${name} ${title}` : name
}

function textOf(value: unknown, record: AuditRecord): string {
  if (typeof value === 'string') return UUID.test(value) ? nameOf(value, record) : value
  if (typeof value === 'boolean') return value ? t('yes') : t('no')
  if (typeof value === 'number') return String(value)
  if (typeof value !== 'object' || value === null) return ''
  const parts = Object.entries(value).flatMap(([key, part]) => {
    const text = textOf(part, record)
    if (!text) return []
    return Array.isArray(value) || /Ids?$/.test(key) ? text : `${key}: ${text}`
  })
  return parts.join(', ')
}

/** What the changes, or the numbers of the issues, say better. */
function isSaidElsewhere(field: string, { details, changes }: AuditRecord) {
  if (details.issueNumbers && ['issueIds', 'numbers'].includes(field)) return true
  if (field === 'members') return changes.length > 0
  return changes.some((change) => change.field === field)
}

export function detailsOf(record: AuditRecord): [label: string, text: string][] {
  const { details, omitted, changes } = record
  return Object.entries(details).flatMap(([field, value]): [string, string][] => {
    if (isSaidElsewhere(field, record)) return []
    const shown =
      field === 'fields' && Array.isArray(value)
        ? value.filter((name) => !changes.some((change) => change.field === name))
        : value
    const text = textOf(shown, record)
    if (!text) return []
    const count = omitted[field]
    const label = field === 'issueNumbers' ? t('Issues') : inWords(field)
    return [[label, count ? t('{list} and {count, number} more', { list: text, count }) : text]]
  })
}

const ISSUE_LABELS: Record<string, () => string> = {
  totalScore: () => t('Severity'),
  sla: () => t('Deadline'),
}

/** Without `values`, it stands for the rarer changes of its field. */
export function changeOf({ field, of, from, to, count }: ValueChange, record: AuditRecord) {
  function valueText(value: unknown) {
    const severity = field === 'totalScore' && typeof value === 'number' && SCORE_WORDS[value]
    if (severity) return severityLabel(severity)
    if (field === 'status' && typeof value === 'string') return inWords(value)
    return textOf(value, record) || t('none')
  }
  return {
    label: of ? nameOf(of, record) : (ISSUE_LABELS[field]?.() ?? inWords(field)),
    values: to === undefined ? undefined : { from: valueText(from), to: valueText(to) },
    count,
  }
}

export const actorOf = ({ actorLogin, origin }: AuditRecord) =>
  actorLogin ?? (origin === 'user' ? t('Anonymous') : t('System'))
