import { z } from 'zod'
import { operation } from '../../operation.ts'
import { ProjectParams } from '../schemas/projects.ts'
import { Status } from '../schemas/statuses.ts'

export const statusOperations = {
  listProjectStatuses: operation({
    method: 'GET',
    path: '/project/:projectID/status/',
    summary: "List a project's statuses",
    access: 'project:view',
    params: ProjectParams,
    response: z.array(Status),
  }),
}
