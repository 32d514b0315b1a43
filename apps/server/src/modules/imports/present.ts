import type { ImportResult } from '@drydock/contracts'
import type { Import, User } from '../../generated/client.ts'
import { presentUserSummary } from '../users/index.ts'

export const presentImport = (record: Import & { author: User | null }): ImportResult => ({
  ...record,
  importedAt: record.at.toISOString(),
  author: record.author && presentUserSummary(record.author),
  findings: record.created + record.updated + record.unchanged + record.reopened,
})
