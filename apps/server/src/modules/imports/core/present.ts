import { ScoreCounts, type ImportResult } from '@drydock/contracts'
import type { Import, User } from '../../../generated/client.ts'
import { phraseBeside, presentError } from '../../../platform/stored-phrases.ts'
import { presentUserSummary } from '../../accounts/users/index.ts'

const NONE_OPEN = { critical: 0, high: 0, medium: 0, low: 0, info: 0, unscored: 0 }
const StoredCounts = ScoreCounts.partial()

function warningPhrasesOf({ warnings, warningPhrases }: Import) {
  const stored = Array.isArray(warningPhrases) ? warningPhrases : []
  return warnings.map((warning, index) => phraseBeside(warning, stored[index]))
}

export const presentImport = (record: Import & { author: User | null }): ImportResult => ({
  ...record,
  ...presentError(record),
  warningPhrases: warningPhrasesOf(record),
  importedAt: record.at.toISOString(),
  author: record.author && presentUserSummary(record.author),
  findings: record.created + record.updated + record.unchanged + record.reopened,
  open: { ...NONE_OPEN, ...StoredCounts.parse(record.open) },
})
