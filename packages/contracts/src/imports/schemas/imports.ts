import { z } from 'zod'
import { Flag, Id, Instant, Phrase, requiredText, ScoreInput, ScoreOutput } from '../../common.ts'
import { ProjectParams, ScoreCounts } from '../../projects/schemas/projects.ts'
import { UserSummary } from '../../accounts/schemas/users.ts'
import { NONE } from '../../rules/fields.ts'
import { MappingField } from './spreadsheets.ts'

export const ImportParams = ProjectParams.extend({ importID: Id })

export const SOURCE_MAX_LENGTH = 128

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
      'Confirm the fix of what this source no longer reports',
    ),
    dryRun: Flag.default(false).describe('Count what would happen, and store nothing'),
    minScore: ScoreInput.optional().describe('Skip records below this score'),
    failOn: ScoreInput.optional().describe('Adds `gate` to the reply, judged at this score'),
    format: requiredText(32)
      .toLowerCase()
      .optional()
      .describe('Refuses a file of any other format. An empty file needs it'),
    mapping: MappingField.optional(),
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
  .refine((options) => options.failOn === undefined || options.wait !== false, {
    path: ['wait'],
    error: 'The gate is judged in the reply, so failOn cannot go with wait=false',
  })
  .refine(({ failOn, minScore = 0 }) => failOn === undefined || minScore <= failOn, {
    path: ['minScore'],
    error: 'minScore is above failOn, and would hide findings from the gate',
  })
export type ImportOptions = z.output<typeof ImportOptions>

export const ImportResult = z
  .object({
    id: Id.nullable().describe('Null for a dry run'),
    state: z
      .enum(['queued', 'done', 'failed'])
      .describe('Always done, unless the import was sent with wait=false'),
    error: z.string().nullable().describe('Why it failed'),
    errorPhrase: Phrase.nullable(),
    format: z.string().describe('Empty until the file has been read'),
    source: z.string().describe('If none was given, empty until the file has been read'),
    closeMissing: z.boolean(),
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
  place: z.string().nullable().describe('Its first asset, without any query string'),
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

export const ImportReply = ImportResult.extend({
  gate: ImportGate.optional().describe('Only with failOn'),
})
export type ImportReply = z.output<typeof ImportReply>
