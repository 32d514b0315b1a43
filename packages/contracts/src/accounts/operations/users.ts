import { z } from 'zod'
import { NoContent } from '../../common.ts'
import { operation } from '../../operation.ts'
import { ProjectLevels, UserCreate, UserPatch, UserProject } from '../schemas/user-input.ts'
import { Account, IdList, UserParams, UserQuery, UserSummary } from '../schemas/users.ts'

export const userOperations = {
  listUsers: operation({
    method: 'GET',
    path: '/users/',
    summary: 'List people and bots: in full for an admin, and by name for anyone else',
    access: 'signedIn',
    query: UserQuery,
    response: z.array(z.union([Account, UserSummary])),
  }),
  createUser: operation({
    method: 'POST',
    path: '/users/',
    summary: 'Register when signed out, or create a user as an admin',
    access: 'public',
    body: UserCreate,
    response: Account,
    status: 201,
  }),
  getUser: operation({
    method: 'GET',
    path: '/users/:userID/',
    summary: 'Get a user',
    access: 'selfOrAdmin',
    params: UserParams,
    response: Account,
  }),
  updateUser: operation({
    method: 'PATCH',
    path: '/users/:userID/',
    summary: 'Change, approve, block or unblock a user',
    access: 'selfOrAdmin:owing',
    params: UserParams,
    body: UserPatch,
    response: Account,
  }),
  deleteUser: operation({
    method: 'DELETE',
    path: '/users/:userID/',
    summary: 'Delete a user, or decline a registration',
    access: 'permission:ALL',
    params: UserParams,
    response: NoContent,
  }),
  listUserProjects: operation({
    method: 'GET',
    path: '/users/:userID/projects/',
    summary: "List a user's projects, with their level in each",
    access: 'selfOrAdmin',
    params: UserParams,
    response: z.array(UserProject),
  }),
  setUserProjects: operation({
    method: 'POST',
    path: '/users/:userID/projects/',
    summary: 'Add a user to projects, or change their level there',
    access: 'permission:ALL',
    params: UserParams,
    body: z.strictObject({ projects: ProjectLevels }),
    response: z.array(UserProject),
  }),
  removeUserProjects: operation({
    method: 'POST',
    path: '/users/:userID/projects/delete/',
    summary: 'Take a user out of projects',
    access: 'permission:ALL',
    params: UserParams,
    body: z.strictObject({ projects: IdList }),
    response: z.array(UserProject),
  }),
}
