// The headers are those that the spreadsheet importer knows, so that an export can be read back.
import {
  assetLabel,
  translatable,
  type Asset,
  type CustomField,
  type OccurrenceState,
  type Score,
  type Section,
  type SlaState,
} from '@drydock/contracts'
import { maskCredentials } from '@drydock/contracts/masking'
import { distinct } from '../../../platform/collections.ts'
import { countOccurrences } from '../../issues/core/index.ts'
import type { Cell } from './csv-format.ts'
import type { Content, ExportRow } from './read-rows.ts'

export interface Column {
  key: string
  header: string
  isDefault: boolean
  isCustom: boolean
  cellOf: (row: ExportRow) => Cell
  reads?: Content
}

const LONGEST_EXCEL_CELL = 32_767
const SEVERITIES = ['Info', 'Low', 'Medium', 'High', 'Critical']

const DEADLINE_STATES: Record<SlaState, string> = {
  overdue: 'Overdue',
  soon_overdue: 'Due soon',
  not_overdue: 'On time',
  remediated_on_time: 'Fixed on time',
  remediated_late: 'Fixed late',
  no_sla: '',
}

const severityOf = (score: Score | null) => (score === null ? null : SEVERITIES[score])

const assetLines = (assets: Asset[]) =>
  distinct(assets.map((asset) => assetLabel(asset).replace(/\s+/g, ' '))).join('\n')

function assetDetails(assets: Asset[]): string {
  if (assets.length === 0) return ''
  const shown = assets.map((asset) =>
    'showAsIs' in asset ? { ...asset, showAsIs: undefined } : asset,
  )
  const whole = JSON.stringify(shown)
  if (whole.length <= LONGEST_EXCEL_CELL) return whole
  return JSON.stringify(shown.map((asset) => ({ ...asset, evidence: undefined })))
}

const column = (key: string, header: string, cellOf: Column['cellOf']): Column => ({
  key,
  header,
  cellOf,
  isDefault: true,
  isCustom: false,
})

const optional = (shown: Column): Column => ({ ...shown, isDefault: false })

const reading = (reads: Content, shown: Column): Column => ({ ...shown, reads })

const section = (key: Section, title: string) =>
  reading(
    { data: [key] },
    column(key, `${title} (Markdown)`, ({ data }) => data[key]),
  )

const listColumn = (key: 'cve' | 'cwe' | 'references', header: string, separator: string) =>
  reading(
    { data: [key] },
    column(key, header, ({ data }) => data[key]?.join(separator)),
  )

const LEADING = [
  column('number', translatable('Number'), (row) => row.number),
  column('name', translatable('Name'), (row) => row.name),
  column('totalScore', translatable('Severity'), (row) => severityOf(row.totalScore)),
  column('status', translatable('Status'), (row) => row.status),
  reading(
    { assets: true },
    column('assets', translatable('Assets'), (row) => assetLines(row.assets)),
  ),
  column('cvssScore', translatable('CVSS score'), (row) => row.cvssScore),
  column('cvssVector', translatable('CVSS vector'), (row) => row.cvssVector),
  optional(
    column('criticalityScore', translatable('Criticality'), (row) =>
      severityOf(row.criticalityScore),
    ),
  ),
  optional(
    column('probabilityScore', translatable('Probability'), (row) =>
      severityOf(row.probabilityScore),
    ),
  ),
  column('discoveredAt', translatable('Found'), (row) => row.found),
  column('sla', translatable('Deadline'), (row) => row.sla),
  column('slaState', translatable('Deadline state'), (row) => DEADLINE_STATES[row.slaState]),
  column('completed', translatable('Closed'), (row) => row.completedDay),
  optional(column('updated', translatable('Updated'), (row) => row.updated)),
  column('assignees', translatable('Assignees'), (row) => row.assignees.toSorted().join(', ')),
  column('tags', translatable('Tags'), (row) => row.tags.map(maskCredentials).join(', ')),
  listColumn('cve', translatable('CVE'), ', '),
  listColumn('cwe', translatable('CWE'), ', '),
  section('description', translatable('Description')),
  section('impact', translatable('Impact')),
  section('technicalDetails', translatable('Technical details')),
  section('stepsToReproduce', translatable('Steps to reproduce')),
  section('recommendation', translatable('Recommendation')),
  listColumn('references', translatable('References'), '\n'),
]

const placeCount = (key: string, header: string, state: OccurrenceState) =>
  reading(
    { placeCounts: true },
    optional(column(key, header, (row) => countOccurrences(row)[state])),
  )

const PLACE_STATES: Record<OccurrenceState, string> = {
  open: 'Open',
  fixed: 'Fixed',
  dismissed: 'Dismissed',
}

const ofPlace = (
  key: string,
  header: string,
  cellOf: (place: NonNullable<ExportRow['place']>) => Cell,
) => column(`place.${key}`, header, ({ place }) => place && cellOf(place))

const ofAsset = (key: keyof Asset, header: string) =>
  ofPlace(key, header, ({ asset }) => asset[key])

const PLACE = [
  ofPlace('label', translatable('Asset'), ({ asset }) => assetLines([asset])),
  ofPlace('state', translatable('Place state'), ({ state }) => PLACE_STATES[state]),
  ofPlace('firstSeen', translatable('First seen'), ({ firstSeen }) => firstSeen),
  ofPlace('lastSeen', translatable('Last seen'), ({ lastSeen }) => lastSeen),
  ofPlace('fixedOn', translatable('Place fixed on'), ({ state, completedDay }) =>
    state === 'fixed' ? completedDay : null,
  ),
  ofPlace('sla', translatable('Place deadline'), ({ sla }) => sla),
  ofPlace(
    'slaState',
    translatable('Place deadline state'),
    ({ slaState }) => DEADLINE_STATES[slaState],
  ),
  ofAsset('ip', translatable('IP address')),
  ofAsset('hostname', translatable('Host name')),
  ofAsset('port', translatable('Port')),
  ofAsset('protocol', translatable('Protocol')),
  ofAsset('path', translatable('Path')),
  ofAsset('line', translatable('Line')),
  ofAsset('component', translatable('Component')),
  ofAsset('version', translatable('Version')),
  ofAsset('fixedVersion', translatable('Fixed version')),
  ofAsset('optional', translatable('Place detail')),
  ofPlace('finding', translatable('Merged finding'), ({ finding }) => finding),
  optional(ofAsset('evidence', translatable('Evidence'))),
  optional(ofPlace('id', translatable('Place ID'), ({ id }) => id)),
]

/** Of an issue's columns, these list all its places. */
const LISTS_OF_PLACES = ['assets', 'assetDetails', 'ips', 'hostnames', 'ports']

/** The others would repeat long text in every row, or be taken for the place's own dates. */
const DEFAULT_BESIDE_PLACE = [
  'project',
  'number',
  'name',
  'totalScore',
  'status',
  'cvssScore',
  'assignees',
  'tags',
  'cve',
  'id',
]

const TRAILING = [
  placeCount('openPlaces', translatable('Open places'), 'open'),
  placeCount('fixedPlaces', translatable('Fixed places'), 'fixed'),
  placeCount('dismissedPlaces', translatable('Dismissed places'), 'dismissed'),
  optional(column('ips', translatable('IP addresses'), (row) => row.ips.join(', '))),
  optional(column('hostnames', translatable('Host names'), (row) => row.hostnames.join(', '))),
  optional(column('ports', translatable('Ports'), (row) => row.ports.join(', '))),
  optional(column('source', translatable('Source'), (row) => row.source)),
  optional(column('ruleId', translatable('Rule'), (row) => row.ruleId)),
  reading(
    { assets: true },
    column('assetDetails', translatable('Asset details (JSON)'), (row) => assetDetails(row.assets)),
  ),
  column('id', translatable('UUID'), (row) => row.id),
  column('priority', translatable('Priority'), (row) => row.priority),
  column('kev', translatable('KEV'), (row) => (row.kev ? 'Yes' : 'No')),
  column('epss', translatable('EPSS'), (row) => row.epss),
]

const isCell = (value: unknown): value is Cell => typeof value !== 'object'

// The suffix keeps a field called "Title" or "Path" from being imported as the issue's own.
const customColumn = (name: string): Column => ({
  ...column(`custom:${name}`, `${name} (custom)`, ({ data }) => {
    const value = data[name]
    return isCell(value) ? value : null
  }),
  isCustom: true,
  reads: { data: [name] },
})

export function columnsFor(fields: CustomField[], isAcrossProjects: boolean): Column[] {
  const project = column('project', translatable('Project'), (row) => row.project)
  const shown = fields.filter(({ hidden }) => !hidden)
  const custom = distinct(shown.map(({ name }) => name)).map(customColumn)
  return [{ ...project, isDefault: isAcrossProjects }, ...LEADING, ...custom, ...TRAILING]
}

/** The columns for a row for each occurrence: the place's stand where the list of assets did. */
export const withPlaceColumns = (columns: Column[]) =>
  columns.flatMap((each) => {
    if (each.key === 'assets') return PLACE
    if (LISTS_OF_PLACES.includes(each.key)) return []
    return DEFAULT_BESIDE_PLACE.includes(each.key) ? each : optional(each)
  })

export const contentOf = (columns: Column[]): Content => ({
  data: columns.flatMap(({ reads }) => reads?.data ?? []),
  assets: columns.some(({ reads }) => reads?.assets),
  placeCounts: columns.some(({ reads }) => reads?.placeCounts),
})
