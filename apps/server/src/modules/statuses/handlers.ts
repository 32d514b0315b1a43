import type { SomeHandlers } from '../../access/handlers.ts'
import { listStatuses } from './project-statuses.ts'

export const statusHandlers = {
  listProjectStatuses: (ctx, { project }) => listStatuses(ctx, project.id),
} satisfies SomeHandlers
