import { z } from 'zod'
import { operation } from '../../operation.ts'
import { Id } from '../../common.ts'
import { User, UserPatch } from '../schemas/users.ts'

const UserParams = z.object({ userID: Id })

export const userOperations = {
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
