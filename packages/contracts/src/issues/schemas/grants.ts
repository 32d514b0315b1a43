import { z } from 'zod'
import { UserSummary } from '../../accounts/schemas/users.ts'
import { anyCase, Id } from '../../common.ts'

export const GRANT_LEVELS = ['READ', 'EDIT'] as const
export type GrantLevel = (typeof GRANT_LEVELS)[number]

export const Grant = z
  .object({ userId: Id, issueId: Id, level: z.enum(GRANT_LEVELS), user: UserSummary })
  .meta({ id: 'Grant' })
export type Grant = z.output<typeof Grant>

export const GrantInput = z.strictObject({ userID: Id, level: anyCase(GRANT_LEVELS) })
export type GrantInput = z.output<typeof GrantInput>
