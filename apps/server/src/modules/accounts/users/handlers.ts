import type { SomeHandlers } from '../../../access/handlers.ts'
import { deleteUser } from './delete-user.ts'
import { listUsers, readAccount } from './read-users.ts'
import { addPerson } from './register.ts'
import { updateUser } from './update-user.ts'

export const userHandlers = {
  listUsers: (ctx, { query }) => listUsers(ctx, query),

  getUser: (ctx, { params }) => readAccount(ctx, params.userID),

  createUser: {
    outsideTransaction: async (ctx, { body }) => readAccount(ctx, (await addPerson(ctx, body)).id),
  },

  updateUser: {
    async outsideTransaction(ctx, { params, body }) {
      await updateUser(ctx, params.userID, body)
      return readAccount(ctx, params.userID)
    },
  },

  deleteUser: (ctx, { params }) => deleteUser(ctx, params.userID),
} satisfies SomeHandlers
