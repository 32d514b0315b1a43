import type { SomeHandlers } from '../../access/handlers.ts'
import { readGroups } from './read-groups.ts'

export const userGroupHandlers = {
  listUserGroups: (ctx, { query }) => readGroups(ctx, query),
} satisfies SomeHandlers
