import { folderSweeper } from '../../platform/temporary-folders.ts'
import type { Area } from '../area.ts'
import { mergeRollups } from '../issues/rollups/index.ts'
import { refreshStatistics, vacuumEmbedded } from '../system/upkeep/index.ts'
import { failStrandedImports, importHandlers, runQueuedImport } from './core/index.ts'

export const imports = {
  handlers: { ...importHandlers },
  jobs: [runQueuedImport, failStrandedImports, refreshStatistics, mergeRollups, vacuumEmbedded],
  daemons: [folderSweeper],
} satisfies Area
