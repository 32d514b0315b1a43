import { phrase, OccurrenceCounts, ScoreCounts, type ImportResult } from '@drydock/contracts'
import type { Import, User } from '../../../generated/client.ts'
import { phraseBeside, presentError } from '../../../platform/stored-phrases.ts'
import { presentUserSummary } from '../../accounts/users/index.ts'

const NONE_OPEN = { critical: 0, high: 0, medium: 0, low: 0, info: 0, unscored: 0 }
const StoredCounts = ScoreCounts.partial()

const NO_OCCURRENCES = { created: 0, fixed: 0, reopened: 0, notScanned: 0 }
const StoredOccurrences = OccurrenceCounts.partial()

export const occurrenceCountsOf = ({ occurrences }: Import): OccurrenceCounts => ({
  ...NO_OCCURRENCES,
  ...StoredOccurrences.parse(occurrences),
})

function warningPhrasesOf({ warnings, warningPhrases }: Import) {
  const stored = Array.isArray(warningPhrases) ? warningPhrases : []
  return warnings.map((warning, index) => phraseBeside(warning, stored[index]))
}

export const presentImport = (
  record: Import & { author: User | null },
  canUndo = false,
): ImportResult => ({
  ...record,
  canUndo,
  ...presentError(record),
  warningPhrases: warningPhrasesOf(record),
  target: record.target || null,
  coverage: record.coversAll ? 'all' : 'scanned',
  scannedAt: record.scannedAt?.toISOString() ?? null,
  occurrences: occurrenceCountsOf(record),
  importedAt: record.at.toISOString(),
  author: record.author && presentUserSummary(record.author),
  findings: record.created + record.updated + record.unchanged + record.reopened,
  open: { ...NONE_OPEN, ...StoredCounts.parse(record.open) },
})

const WITHHELD = phrase(
  "This may quote the file, so only the project's owner and editors can read it.",
)

/** A warning or an error may quote a draft or a secret. Whoever sees neither learns only of it. */
export function withoutQuotes(result: ImportResult): ImportResult {
  const warningPhrases = result.warnings.map(() => WITHHELD)
  return {
    ...result,
    canUndo: false,
    ...(result.error !== null && { error: WITHHELD.message, errorPhrase: WITHHELD }),
    warnings: warningPhrases.map(({ message }) => message),
    warningPhrases,
  }
}
