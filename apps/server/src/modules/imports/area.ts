import type { Area } from '../area.ts'
import { failStrandedImports, importHandlers, runQueuedImport } from './core/index.ts'

export const imports = {
  handlers: importHandlers,
  jobs: [runQueuedImport, failStrandedImports],
} satisfies Area
