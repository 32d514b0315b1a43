import { z } from 'zod'
import {
  Flag,
  Id,
  Instant,
  listOf,
  Phrase,
  requiredText,
  ScoreInput,
  ScoreOutput,
} from '../../common.ts'
import { ProjectParams, ScoreCounts } from '../../projects/schemas/projects.ts'
import { UserSummary } from '../../accounts/schemas/users.ts'
import { Tag } from '../../issues/schemas/issues.ts'
import { LIMITS } from '../../limits.ts'
import { NONE } from '../../rules/fields.ts'
import { Encoding, MappingField } from './spreadsheets.ts'

export const ImportParams = ProjectParams.extend({ importID: Id })

export const SOURCE_MAX_LENGTH = 128

const Coverage = z.enum(['scanned', 'all'])

const TagsField = z
  .string()
  .describe('Tags for the issues that the file reports, with commas between them')
  .transform((tags) => tags.split(',').filter((tag) => tag.trim()))
  .pipe(listOf(Tag, LIMITS.tags))

export const PreviewOptions = z.strictObject({
  source: requiredText(SOURCE_MAX_LENGTH).optional().describe('Whose saved mapping to use'),
  mapping: MappingField.optional(),
  encoding: Encoding.optional().describe(
    "A text file's encoding, in place of the one that is detected",
  ),
})
export type PreviewOptions = z.output<typeof PreviewOptions>

export const ImportOptions = z
  .strictObject({
    source: requiredText(SOURCE_MAX_LENGTH)
      .regex(/^[^,]*$/, 'A source cannot contain a comma')
      .refine((source) => source !== NONE, `"${NONE}" is reserved for issues written by hand`)
      .optional()
      .describe(
        "The name of this series of scans, such as a repository's; the default is the tool's name",
      ),
    closeMissing: Flag.default(false).describe(
      'Confirm the fix of what this source no longer reports, where the file shows that it looked',
    ),
    coverage: Coverage.optional().describe(
      '`all` takes the file to have looked everywhere, for exports that leave out clean hosts',
    ),
    draft: Flag.optional().describe("New issues arrive as drafts. The default is the project's"),
    dryRun: Flag.default(false).describe('Count what would happen, and store nothing'),
    minScore: ScoreInput.optional().describe('Skip records below this score'),
    failOn: ScoreInput.optional().describe('Adds `gate` to the reply, judged at this score'),
    failOnNew: ScoreInput.optional().describe(
      'As failOn, but only for findings and places that are new to the source, or have come back',
    ),
    tags: TagsField.optional(),
    format: requiredText(32)
      .toLowerCase()
      .optional()
      .describe('Refuses a file of any other format. An empty file needs it'),
    mapping: PreviewOptions.shape.mapping,
    encoding: PreviewOptions.shape.encoding,
    wait: Flag.optional().describe('False answers 202 at once, with an import to poll'),
  })
  .refine((options) => !options.closeMissing || options.source !== undefined, {
    path: ['source'],
    error: "closeMissing needs a source, so that one target's scan cannot close another's issues",
  })
  .refine((options) => !options.dryRun || options.wait !== false, {
    path: ['wait'],
    error: 'A dry run stores nothing to poll, so it cannot go with wait=false',
  })
  .refine(({ failOn, failOnNew }) => failOn === undefined || failOnNew === undefined, {
    path: ['failOnNew'],
    error: 'Give failOn or failOnNew, and not both',
  })
  .refine(({ failOn, failOnNew, wait }) => (failOn ?? failOnNew) === undefined || wait !== false, {
    path: ['wait'],
    error: 'The gate is judged in the reply, so failOn cannot go with wait=false',
  })
  .refine(({ failOn, failOnNew, minScore = 0 }) => minScore <= (failOn ?? failOnNew ?? minScore), {
    path: ['minScore'],
    error: 'minScore is above failOn, and would hide findings from the gate',
  })
export type ImportOptions = z.output<typeof ImportOptions>

export const OccurrenceCounts = z.object({
  created: z.int(),
  fixed: z.int(),
  reopened: z.int(),
  notScanned: z.int().describe('Open places that this scan did not look at'),
})
export type OccurrenceCounts = z.output<typeof OccurrenceCounts>

export const ImportResult = z
  .object({
    id: Id.nullable().describe('Null for a dry run'),
    state: z
      .enum(['queued', 'done', 'failed', 'undone'])
      .describe('Queued and failed only with wait=false'),
    canUndo: z.boolean().describe("It is its source's latest, and not too old"),
    error: z.string().nullable().describe('Why it failed'),
    errorPhrase: Phrase.nullable(),
    format: z.string().describe('Empty until the file has been read'),
    source: z.string().describe('If none was given, empty until the file has been read'),
    target: z.string().nullable().describe('The image or repository that the file names'),
    closeMissing: z.boolean(),
    draft: z.boolean().describe('Its new issues arrived as drafts'),
    coverage: Coverage,
    scannedAt: Instant.nullable().describe("The scanner's own date, where the file has one"),
    scanFailed: z.boolean().describe('The report says that its scan did not finish'),
    fileName: z.string(),
    importedAt: Instant,
    author: UserSummary.nullable(),
    records: z.int().describe("The file's raw results"),
    skipped: z.int().describe('Records that are no finding: passed, suppressed or below minScore'),
    findings: z.int().describe('created + updated + unchanged + reopened'),
    created: z.int(),
    updated: z.int(),
    unchanged: z.int(),
    reopened: z.int(),
    closed: z.int(),
    adopted: z.int().describe('Issues from another tracker that this scan took over'),
    tags: z.array(z.string()),
    occurrences: OccurrenceCounts,
    open: ScoreCounts.describe("The file's findings that were open after the import, by severity"),
    warnings: z.array(z.string()),
    warningPhrases: z.array(Phrase),
  })
  .meta({ id: 'Import' })
export type ImportResult = z.output<typeof ImportResult>

export const MAX_OFFENDERS = 1_000

export const Offender = z.object({
  name: z.string(),
  totalScore: ScoreOutput.nullable(),
  place: z.string().nullable().describe('Its first asset; with failOnNew, its first new one'),
  assetCount: z.int(),
  url: z.string().nullable().describe('Null for an issue that a dry run would create'),
})
export type Offender = z.output<typeof Offender>

export const ImportGate = z.object({
  passed: z.boolean().describe('There is no offender, and the scan did not fail'),
  open: z.int().describe('Open findings at failOn or above, or with no score'),
  offenders: z.array(Offender).describe(`The worst ${MAX_OFFENDERS} of them`),
})
export type ImportGate = z.output<typeof ImportGate>

export const Adoption = z.object({
  id: Id,
  number: z.int(),
  name: z.string().describe('As the other tracker had it'),
  status: z.string(),
  finding: z.string().describe("The scanner's name for it"),
  place: z.string().describe('Where the two agree'),
})
export type Adoption = z.output<typeof Adoption>

export const ImportReply = ImportResult.extend({
  gate: ImportGate.optional().describe('Only with failOn or failOnNew'),
  adoptions: z.array(Adoption).optional().describe(`The first ${LIMITS.pageSize} of the adopted`),
  encoding: z
    .string()
    .optional()
    .describe('Given where a text file was not read as Unicode, or has unreadable letters'),
  suggestedSource: z
    .string()
    .optional()
    .describe("In a dry run with no source: the project's source that this file seems to continue"),
})
export type ImportReply = z.output<typeof ImportReply>

export const ScanFormat = z.object({
  id: z.string().describe('What `format` takes'),
  label: z.string(),
  mayBeEmpty: z.boolean().describe('The tool writes an empty file when it finds nothing'),
})
export type ScanFormat = z.output<typeof ScanFormat>
