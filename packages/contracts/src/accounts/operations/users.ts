import { z } from 'zod'
import { operation } from '../../operation.ts'
import { Id } from '../../common.ts'
import { Account, User, UserPatch, UserQuery, UserSummary } from '../schemas/users.ts'

const UserParams = z.object({ userID: Id })

export const userOperations = {
  listUsers: operation({
    method: 'GET',
    path: '/users/',
    summary: 'List people and bots: in full for an admin, and by name for anyone else',
    access: 'signedIn',
    query: UserQuery,
    response: z.array(z.union([Account, UserSummary])),
  }),
  updateUser: operation({
    method: 'PATCH',
    path: '/users/:userID/',
    summary: "Change a user's password",
    access: 'selfOrAdmin',
    params: UserParams,
    body: UserPatch,
    response: User,
  }),
}
