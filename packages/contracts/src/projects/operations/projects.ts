import { z } from 'zod'
import { operation } from '../../operation.ts'
import { Project, ProjectCreate, ProjectParams, ProjectPatch } from '../schemas/projects.ts'

export const projectOperations = {
  listProjects: operation({
    method: 'GET',
    path: '/projects/',
    summary: 'List your projects, newest first',
    access: 'signedIn',
    response: z.array(Project),
  }),
  createProject: operation({
    method: 'POST',
    path: '/projects/',
    summary: 'Create a project',
    access: 'permission:PROJECT_CREATE',
    body: ProjectCreate,
    response: Project,
    status: 201,
  }),
  getProject: operation({
    method: 'GET',
    path: '/projects/:projectID/',
    summary: 'Get a project',
    access: 'project:view',
    params: ProjectParams,
    response: Project,
  }),
  updateProject: operation({
    method: 'PATCH',
    path: '/projects/:projectID/',
    summary: 'Change a project',
    access: 'project:manage',
    params: ProjectParams,
    body: ProjectPatch,
    response: Project,
  }),
}
