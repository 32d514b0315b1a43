import {
  API_BASE,
  assetLabel,
  dayIn,
  isLongField,
  SCORES,
  SECTIONS,
  type Asset,
  type CustomField,
  type IssueSchema,
} from '@drydock/contracts'
import { maskCredentials } from '@drydock/contracts/masking'
import type { Calendar } from '../../../platform/settings.ts'
import {
  outgoingContent,
  type IssueContent,
  type OutgoingContent,
} from '../../issues/core/index.ts'
import { shownCustomFields } from '../../issues/custom-fields/index.ts'
import { severityKeyOf, type Finding } from '../render/index.ts'
import type { PictureFacts, StatusChange } from './read-evidence.ts'
import type { ReportedRow } from './reported-row.ts'
import { deadlineStateOf } from './statistic.ts'
import type { Wording } from './wording.ts'

export interface FindingSetting {
  wording: Wording
  calendar: Calendar
  schema: IssueSchema | undefined
  statusLabel: (name: string) => string
}

interface Source {
  row: ReportedRow
  content: IssueContent
  pictures: PictureFacts[]
  changes: StatusChange[]
}

function customText({ type }: CustomField, value: unknown, wording: Wording): string {
  const { yes, no } = wording.labels.text
  if (typeof value === 'boolean') return value ? yes : no
  if (typeof value === 'number')
    return type === 'base_score' ? wording.score(SCORES[value] ?? null) : String(value)
  if (typeof value !== 'string') return ''
  // A value may date from when its field had another type.
  if (Number.isNaN(Date.parse(value))) return value
  if (type === 'date') return wording.day(new Date(value))
  return type === 'datetime' ? wording.instant(new Date(value)) : value
}

const asCode = (text: string) => text.replace(/^/gm, '    ')

/** What the project shows, in its order: long texts as sections, and short values as fields. */
function shownParts({ data }: OutgoingContent, { schema, wording }: FindingSetting) {
  const customFields = shownCustomFields(schema)
  const custom = Object.fromEntries(
    customFields.map((field) => [field.name, customText(field, data[field.name], wording)]),
  )
  const sections: Finding['sections'] = []
  const fields: Finding['fields'] = []

  for (const name of schema?.order ?? SECTIONS) {
    const section = SECTIONS.find((known) => known === name)
    const field = customFields.find((known) => known.name === name)
    const value = (section ? data[section] : custom[name]) ?? ''
    if (!value.trim()) continue
    if (section) sections.push({ title: wording.labels.text[section], text: value })
    else if (field && isLongField(field.type))
      sections.push({ title: name, text: field.type === 'request' ? asCode(value) : value })
    else fields.push({ name, value })
  }
  return { sections, fields, custom }
}

const WEB_PORTS = new Map([
  ['http', 80],
  ['https', 443],
])

/** A web address as people write it, and any other asset as the app names it. Both with what else is known. */
function labelOf(asset: Asset): string {
  const { hostname, ip, port, protocol = '', optional } = asset
  const isWeb = WEB_PORTS.has(protocol) && Boolean(hostname) && !asset.component
  const place = isWeb
    ? `${protocol}://${assetLabel({ ...asset, port: port === WEB_PORTS.get(protocol) ? undefined : port })}`
    : assetLabel(asset)
  const details = [hostname && ip, !isWeb && protocol, optional !== place && optional].filter(
    Boolean,
  )
  return details.length > 0 ? `${place} (${details.join(', ')})`.trim() : place
}

function assetOf(asset: Asset): Finding['assets'][number] {
  const { ip = '', hostname = '', protocol = '', path = '', optional = '', evidence = '' } = asset
  const { component = '', version = '', fixedVersion = '' } = asset
  return {
    label: labelOf(asset),
    port: String(asset.port ?? ''),
    line: String(asset.line ?? ''),
    ip,
    hostname,
    protocol,
    path,
    component,
    version,
    fixedVersion,
    optional,
    evidence,
  }
}

export function findingOf(
  { row, content: stored, pictures, changes }: Source,
  setting: FindingSetting,
): Finding {
  const { wording, calendar, statusLabel } = setting
  const content = outgoingContent(row, stored, setting.schema)
  const { data } = content
  const parts = shownParts(content, setting)
  const deadlineState = deadlineStateOf(row, calendar)
  const isInText = (id: string) => parts.sections.some(({ text }) => text.includes(`/files/${id}`))
  // Deadlines are counted in the instance's time zone, so the days beside them are too.
  const calendarDayOf = (instant: Date) => new Date(dayIn(calendar.timezone, instant))
  const severityBadge = severityKeyOf(row.totalScore)

  return {
    id: row.id,
    number: String(row.number),
    name: content.name,
    severity: wording.labels.severities[severityBadge],
    severityBadge,
    criticality: wording.score(row.criticalityScore),
    probability: wording.score(row.probabilityScore),
    cvssScore: row.cvssScore?.toFixed(1) ?? '',
    cvssVector: row.cvssVector ?? '',
    status: statusLabel(row.status),
    isOpen: row.resolution === null,
    isFixed: row.resolution === 'fixed',
    isDismissed: row.resolution === 'dismissed',
    isOverdue: deadlineState === 'overdue',
    found:
      wording.day(row.discoveredAt) || wording.day(row.published && calendarDayOf(row.published)),
    deadline: deadlineState === 'no_sla' ? '' : wording.day(row.sla),
    deadlineState: wording.labels.deadlineStates[deadlineState],
    closed: wording.day(row.completedDay),
    source: row.source ?? '',
    tags: row.tags,
    cve: data.cve ?? [],
    cwe: data.cwe ?? [],
    references: data.references ?? [],
    assets: content.assets.map(assetOf),
    description: data.description ?? '',
    impact: data.impact ?? '',
    technicalDetails: data.technicalDetails ?? '',
    stepsToReproduce: data.stepsToReproduce ?? '',
    recommendation: data.recommendation ?? '',
    ...parts,
    screenshots: pictures
      .filter(({ id }) => !isInText(id))
      .map(({ id, name }) => ({ name, picture: `${API_BASE}/files/${id}/` })),
    requests: (data.requests ?? []).map(({ request, response }) => ({ request, response })),
    history: changes.map(({ at, status, author, comment }) => ({
      date: wording.day(calendarDayOf(at)),
      status: statusLabel(status),
      author,
      comment: maskCredentials(comment),
    })),
  }
}
