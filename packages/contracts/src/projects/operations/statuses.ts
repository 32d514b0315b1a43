import { z } from 'zod'
import { NoContent } from '../../common.ts'
import { operation } from '../../operation.ts'
import { ProjectParams } from '../schemas/projects.ts'
import {
  AuthoredStatus,
  StatusCreate,
  StatusParams,
  StatusPatch,
  StatusTemplate,
  StatusTemplateParams,
} from '../schemas/statuses.ts'

export const statusOperations = {
  listProjectStatuses: operation({
    method: 'GET',
    path: '/project/:projectID/status/',
    summary: "List a project's statuses",
    access: 'project:view',
    params: ProjectParams,
    response: z.array(AuthoredStatus),
  }),
  createStatus: operation({
    method: 'POST',
    path: '/project/:projectID/status/',
    summary: 'Add a status to a project',
    access: 'project:manage',
    params: ProjectParams,
    body: StatusCreate,
    response: AuthoredStatus,
    status: 201,
  }),
  updateStatus: operation({
    method: 'PATCH',
    path: '/project/:projectID/status/:statusName',
    summary: "Change a project's status",
    access: 'project:manage',
    params: StatusParams,
    body: StatusPatch,
    response: AuthoredStatus,
  }),
  deleteStatus: operation({
    method: 'DELETE',
    path: '/project/:projectID/status/:statusName',
    summary: 'Delete a status that no issue has',
    access: 'project:manage',
    params: StatusParams,
    response: NoContent,
  }),
  listStatusTemplates: operation({
    method: 'GET',
    path: '/service/status_templates/',
    summary: 'List the statuses that new projects get beside the system ones',
    access: 'permission:ALL',
    response: z.array(StatusTemplate),
  }),
  createStatusTemplate: operation({
    method: 'POST',
    path: '/service/status_templates/',
    summary: 'Add a default status',
    access: 'permission:ALL',
    body: StatusCreate,
    response: StatusTemplate,
    status: 201,
  }),
  updateStatusTemplate: operation({
    method: 'PATCH',
    path: '/service/status_templates/:templateID/',
    summary: 'Change a default status',
    access: 'permission:ALL',
    params: StatusTemplateParams,
    body: StatusPatch,
    response: StatusTemplate,
  }),
  deleteStatusTemplate: operation({
    method: 'DELETE',
    path: '/service/status_templates/:templateID/',
    summary: 'Delete a default status',
    access: 'permission:ALL',
    params: StatusTemplateParams,
    response: NoContent,
  }),
}
