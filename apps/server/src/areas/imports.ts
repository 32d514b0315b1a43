import { failStrandedImports, importHandlers, runQueuedImport } from '../modules/imports/index.ts'
import { mergeRollups } from '../modules/rollups/index.ts'
import { refreshStatistics, vacuumEmbedded } from '../modules/upkeep/index.ts'
import { folderSweeper } from '../platform/temporary-folders.ts'
import type { Area } from './area.ts'

export const imports = {
  handlers: { ...importHandlers },
  jobs: [runQueuedImport, failStrandedImports, refreshStatistics, mergeRollups, vacuumEmbedded],
  daemons: [folderSweeper],
} satisfies Area
