import { z } from 'zod'
import { listOf, requiredText, withKeyLimit } from '../../common.ts'
import { LIMITS } from '../../limits.ts'
import { SCORE_WORDS } from '../../rules/scores.ts'

/** What a column of a spreadsheet can hold. */
export const COLUMN_FIELDS = [
  'title',
  'severity',
  'description',
  'asset',
  'assetDetails',
  'status',
  'discoveredAt',
  'closedAt',
  'impact',
  'technicalDetails',
  'stepsToReproduce',
  'recommendation',
  'evidence',
  'requests',
  'references',
  'cvssScore',
  'cvssVector',
  'cve',
  'cwe',
  'epss',
  'knownExploited',
  'ip',
  'port',
  'file',
  'line',
  'component',
  'version',
  'fixedVersion',
  'ecosystem',
  'tags',
  'ruleId',
  'uniqueId',
  'isMitigated',
  'isFalsePositive',
  'isRiskAccepted',
  'isActive',
  'isDuplicate',
  'isOutOfScope',
] as const
export type ColumnField = (typeof COLUMN_FIELDS)[number]

export const DATE_ORDERS = ['dayFirst', 'monthFirst'] as const
export type DateOrder = (typeof DATE_ORDERS)[number]

export const SEVERITY_SCALES = ['zeroToFour', 'oneToFive', 'oneIsCritical', 'cvss'] as const
export type SeverityScale = (typeof SEVERITY_SCALES)[number]

function canDecode(encoding: string): boolean {
  try {
    return Boolean(new TextDecoder(encoding))
  } catch {
    return false
  }
}

export const Encoding = requiredText(32).refine(
  canDecode,
  'Value is not the name of an encoding, such as windows-1250',
)

/** As many as a worksheet has. */
const MOST_ROWS = 2 ** 20

const Headers = listOf(z.string(), LIMITS.mapEntries)

export const ImportMapping = z
  .strictObject({
    encoding: Encoding,
    sheet: z.string(),
    headerRow: z.int().min(1).max(MOST_ROWS),
    /** A header by field. Null leaves out a field that would be matched by name. */
    columns: z.partialRecord(z.enum(COLUMN_FIELDS), z.string().nullable()),
    /** A header by the name of one of the project's custom fields. */
    customFields: withKeyLimit(z.record(z.string(), z.string())),
    /** The columns that go into the technical details. */
    keep: Headers,
    /** The columns that are left out without a warning. */
    ignore: Headers,
    dateOrder: z.enum(DATE_ORDERS),
    severityScale: z.enum(SEVERITY_SCALES),
    /** A severity by the word in the file. */
    severities: withKeyLimit(z.record(z.string(), z.enum(SCORE_WORDS))),
    /** The name of a project's status by the word in the file. */
    statuses: withKeyLimit(z.record(z.string(), z.string())),
  })
  .partial()
export type ImportMapping = z.output<typeof ImportMapping>

export const MappingField = z
  .string()
  .describe(
    'JSON that says how to read a spreadsheet or a generic file: encoding, sheet, headerRow, columns, customFields, keep, ignore, dateOrder, severityScale, severities, statuses. The default is the mapping that is saved for the source',
  )
  .transform((text, context): unknown => {
    try {
      return JSON.parse(text)
    } catch {
      context.addIssue('Value is not valid JSON')
      return z.NEVER
    }
  })
  .pipe(ImportMapping)

/** The code of a refusal that another `mapping` can overcome. */
export const MAPPING_NEEDED = 'mapping_needed'

export const PreviewColumn = z.object({
  header: z.string(),
  field: z.enum(COLUMN_FIELDS).nullable(),
  customField: z.string().nullable(),
  use: z
    .enum(['field', 'customField', 'keep', 'ignore', 'unread', 'unsure'])
    .describe('An unread column gets a warning, and an unsure one needs the mapping'),
  examples: z.array(z.string()).describe('Its first cells, shortened'),
})
export type PreviewColumn = z.output<typeof PreviewColumn>

export const ImportPreview = z
  .object({
    encoding: z
      .string()
      .nullable()
      .describe('Given for a text file that is not Unicode, or has unreadable letters'),
    sheets: z.array(z.string()).describe("A workbook's sheets"),
    sheet: z.string().nullable(),
    headerRow: z.int().nullable(),
    firstRows: z
      .array(z.object({ number: z.int(), text: z.string() }))
      .describe('Those that could be the header, shortened'),
    columns: z.array(PreviewColumn).describe('Empty unless the file is a spreadsheet or generic'),
    isUnconfirmed: z
      .boolean()
      .describe("It may be a tool's own file, so the mapping must name its title column"),
    ambiguousDates: z
      .array(z.string())
      .describe('The columns whose dates could have the day or the month first'),
    numericSeverities: z.boolean(),
    severityScale: z
      .enum(SEVERITY_SCALES)
      .nullable()
      .describe('How numeric severities are read; null if that cannot be told'),
    severities: z
      .array(z.object({ word: z.string(), severity: z.enum(SCORE_WORDS).nullable() }))
      .describe("The file's severity words, each with what it stands for"),
    statuses: z
      .array(z.object({ word: z.string(), status: z.string().nullable() }))
      .describe("The file's status words, each with the project's status that it stands for"),
  })
  .meta({ id: 'ImportPreview' })
export type ImportPreview = z.output<typeof ImportPreview>
