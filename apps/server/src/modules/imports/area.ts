import type { Area } from '../area.ts'
import {
  discardedHandlers,
  failStrandedImports,
  followMerges,
  forgetRestoredDrafts,
  importHandlers,
  noticeLateSources,
  pruneReplacedRows,
  runQueuedImports,
} from './core/index.ts'
import { tokenHandlers } from './tokens/index.ts'

export const imports = {
  handlers: { ...importHandlers, ...discardedHandlers, ...tokenHandlers },
  jobs: [pruneReplacedRows, ...runQueuedImports, failStrandedImports, noticeLateSources],
  commitHooks: [followMerges, forgetRestoredDrafts],
} satisfies Area
