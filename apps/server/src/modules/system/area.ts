import { pruneKeyedRequests } from '../../platform/idempotency.ts'
import { folderSweeper } from '../../platform/temporary-folders.ts'
import type { Area } from '../area.ts'
import { auditHandlers } from './audit/index.ts'
import { backupHandlers, backUpToFolder, holdHandlers } from './backup/index.ts'
import { licenseHandlers, signLicenseAgain } from './license/index.ts'
import { failedJobHandlers, pruneJobs } from './monitoring/index.ts'
import { serviceHandlers } from './service/index.ts'
import { refreshStatistics, vacuumEmbedded } from './upkeep/index.ts'

export const system = {
  handlers: {
    ...serviceHandlers,
    ...licenseHandlers,
    ...auditHandlers,
    ...failedJobHandlers,
    ...backupHandlers,
    ...holdHandlers,
  },
  jobs: [backUpToFolder, pruneJobs, pruneKeyedRequests, refreshStatistics, vacuumEmbedded],
  daemons: [folderSweeper],
  credentialDiscarders: [signLicenseAgain],
} satisfies Area
