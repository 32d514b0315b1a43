import { importHandlers, runQueuedImport } from '../modules/imports/index.ts'
import { refreshStatistics } from '../modules/upkeep/index.ts'
import type { Area } from './area.ts'

export const imports = {
  handlers: { ...importHandlers },
  jobs: [runQueuedImport, refreshStatistics],
} satisfies Area
