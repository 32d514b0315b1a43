import { requirePermission } from '../../../access/authorize.ts'
import type { SomeHandlers } from '../../../access/handlers.ts'
import { readProject } from '../core/index.ts'
import { copyProject } from './copy-project.ts'

export const copyHandlers = {
  async copyProject(ctx, { project, body }) {
    requirePermission(ctx.actor, 'PROJECT_CREATE')
    return readProject(ctx, await copyProject(ctx, project.id, body))
  },
} satisfies SomeHandlers
