import { z } from 'zod'
import { UserSummary } from '../../accounts/schemas/users.ts'
import { anyCase, Id } from '../../common.ts'
import { LEVELS, ProjectParams } from './projects.ts'

export const MemberParams = ProjectParams.extend({ userID: Id })

export const TeamMember = z
  .object({
    userID: Id,
    projectID: Id,
    level: z.enum(LEVELS),
    user: UserSummary,
    issues: z.array(Id).describe('The issues granted to them, of those that the caller can see'),
  })
  .meta({ id: 'TeamMember' })
export type TeamMember = z.output<typeof TeamMember>

export const MemberPatch = z.strictObject({
  userID: Id,
  level: anyCase(LEVELS).describe('OWNER hands the project over; the old owner becomes an editor'),
})
