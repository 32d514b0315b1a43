import {
  API_BASE,
  isLongField,
  SCORES,
  SECTIONS,
  type Acceptance,
  type CustomField,
  type IssueSchema,
  type Phrase,
} from '@drydock/contracts'
import { environmentalScoreOf } from '@drydock/contracts/cvss'
import { captionOf } from '@drydock/contracts/markdown'
import { maskCredentials } from '@drydock/contracts/masking'
import type { Calendar } from '../../../platform/settings.ts'
import {
  outgoingContent,
  outgoingPlaces,
  type OutgoingContent,
  type PlacedContent,
} from '../../issues/core/index.ts'
import { shownCustomFields } from '../../issues/custom-fields/index.ts'
import { severityKeyOf, type Finding, type SpooledFinding } from '../render/index.ts'
import { acceptancesOf } from './acceptances.ts'
import type { Comparison } from './edition.ts'
import { placesOf, type PlaceSetting } from './places.ts'
import type { PictureFacts, ReportedChange } from './read-evidence.ts'
import type { ReportedRow } from './reported-row.ts'
import { deadlineStateOf } from './statistic.ts'
import { verdictOf, verdictsAmong, type VerdictSetting } from './verdicts.ts'
import type { Wording } from './wording.ts'

export interface FindingSetting extends PlaceSetting, VerdictSetting {
  compare: (row: ReportedRow) => Comparison
  reviewerOf: (issueId: string) => string
  calendar: Calendar
  schema: IssueSchema | undefined
  translate: (said: Phrase) => string
}

interface Source {
  row: ReportedRow
  content: PlacedContent
  pictures: PictureFacts[]
  changes: ReportedChange[]
  acceptances: Acceptance[]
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

export function findingOf(
  { row, content: stored, pictures, changes, acceptances }: Source,
  setting: FindingSetting,
): SpooledFinding {
  const { wording, calendar, statusLabel, dayAt, translate } = setting
  const content = outgoingContent(row, { data: stored.data, assets: [] }, setting.schema)
  const { data } = content
  const parts = shownParts(content, setting)
  const deadlineState = deadlineStateOf(row, calendar)
  const texts = [
    ...parts.sections.map(({ text }) => text),
    ...changes.map(({ comment }) => comment),
  ]
  const isInText = (id: string) => texts.some((text) => text.includes(`/files/${id}`))
  const entryOf = ({ at, author, origin, comment }: ReportedChange) => ({
    date: dayAt(at),
    author: author || (wording.labels.origins[origin] ?? ''),
    comment: maskCredentials(comment),
  })
  const severityBadge = severityKeyOf(row.totalScore)

  return {
    id: row.id,
    number: String(row.number),
    reference: row.reference,
    hasReference: row.isDelivered || row.proposedNumber !== null,
    name: content.name,
    severity: wording.labels.severities[severityBadge],
    severityBadge,
    isCritical: severityBadge === 'critical',
    isHigh: severityBadge === 'high',
    isMedium: severityBadge === 'medium',
    isLow: severityBadge === 'low',
    isInfo: severityBadge === 'info',
    isUnscored: severityBadge === 'unscored',
    criticality: wording.score(row.criticalityScore),
    probability: wording.score(row.probabilityScore),
    cvssScore: row.cvssScore?.toFixed(1) ?? '',
    cvssVector: row.cvssVector ?? '',
    cvssEnvironmentalScore: environmentalScoreOf(row.cvssVector)?.toFixed(1) ?? '',
    priority: String(row.priority),
    kev: row.kev,
    epss: row.epss === null ? '' : String(row.epss),
    status: statusLabel(row.status),
    verdict: verdictOf(row, setting),
    reviewer: setting.reviewerOf(row.id),
    ...setting.compare(row),
    isOpen: row.resolution === null,
    isFixed: row.resolution === 'fixed',
    isDismissed: row.resolution === 'dismissed',
    isOverdue: deadlineState === 'overdue',
    found: wording.day(row.discoveredAt) || (row.published ? dayAt(row.published) : ''),
    deadline: deadlineState === 'no_sla' ? '' : wording.day(row.sla),
    deadlineState: wording.labels.deadlineStates[deadlineState],
    closed: wording.day(row.completedDay),
    ...acceptancesOf(acceptances, wording),
    source: row.source ?? '',
    tags: row.tags.map(maskCredentials),
    cve: data.cve ?? [],
    cwe: data.cwe ?? [],
    references: data.references ?? [],
    ...placesOf(
      { name: content.name, reference: row.reference },
      outgoingPlaces(row, stored),
      setting,
    ),
    description: data.description ?? '',
    impact: data.impact ?? '',
    technicalDetails: data.technicalDetails ?? '',
    stepsToReproduce: data.stepsToReproduce ?? '',
    recommendation: data.recommendation ?? '',
    ...parts,
    screenshots: pictures
      .filter(({ id }) => !isInText(id))
      .map(({ id, name }) => ({
        name,
        picture: `${API_BASE}/files/${id}/`,
        caption: captionOf(name),
      })),
    requests: (data.requests ?? []).map(({ request, response, highlights = [] }) => ({
      request,
      response,
      highlights,
    })),
    history: changes.flatMap((change) =>
      change.note ? [] : { ...entryOf(change), status: statusLabel(change.status) },
    ),
    retests: verdictsAmong(changes, row, setting).map(({ change, verdict }) => ({
      ...entryOf(change),
      verdict,
    })),
    placeHistory: changes.flatMap((change) =>
      change.note ? { ...entryOf(change), change: translate(change.note) } : [],
    ),
  }
}
