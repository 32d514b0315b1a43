import { z } from 'zod'
import { Id, NoContent } from '../../common.ts'
import { operation } from '../../operation.ts'
import {
  ProjectGroup,
  ProjectGroupCreate,
  ProjectGroupParams,
  ProjectGroupPatch,
} from '../schemas/groups.ts'

export const projectGroupOperations = {
  listProjectGroups: operation({
    method: 'GET',
    path: '/project_groups/',
    summary: 'List the project groups that you made, or that lead to a project of yours',
    access: 'signedIn',
    response: z.array(ProjectGroup),
  }),
  listProjectGroupsOfUser: operation({
    method: 'GET',
    path: '/user/:userID/project_groups/',
    summary: 'List the project groups as a user sees them',
    access: 'selfOrAdmin',
    params: z.object({ userID: Id }),
    response: z.array(ProjectGroup),
  }),
  createProjectGroup: operation({
    method: 'POST',
    path: '/project_groups/',
    summary: 'Create a project group',
    access: 'permission:PROJECT_GROUP_CREATE',
    body: ProjectGroupCreate,
    response: ProjectGroup,
    status: 201,
  }),
  getProjectGroup: operation({
    method: 'GET',
    path: '/project_groups/:projectGroupID',
    summary: 'Get a project group',
    access: 'signedIn',
    params: ProjectGroupParams,
    response: ProjectGroup,
  }),
  updateProjectGroup: operation({
    method: 'PATCH',
    path: '/project_groups/:projectGroupID',
    summary: 'Change a project group',
    access: 'permission:PROJECT_GROUP_EDIT',
    params: ProjectGroupParams,
    body: ProjectGroupPatch,
    response: ProjectGroup,
  }),
  deleteProjectGroup: operation({
    method: 'DELETE',
    path: '/project_groups/:projectGroupID',
    summary: 'Delete a project group; what it holds moves up a level',
    access: 'permission:PROJECT_GROUP_EDIT',
    params: ProjectGroupParams,
    response: NoContent,
  }),
}
