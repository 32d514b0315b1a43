import { z } from 'zod'
import { operation } from '../../operation.ts'
import { UserGroup, UserGroupQuery } from '../schemas/user-groups.ts'

export const userGroupOperations = {
  listUserGroups: operation({
    method: 'GET',
    path: '/user_groups/',
    summary: 'List the user groups, with their members',
    access: 'signedIn',
    query: UserGroupQuery,
    response: z.array(UserGroup),
  }),
}
