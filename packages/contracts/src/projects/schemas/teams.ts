import { z } from 'zod'
import { UserGroupName } from '../../accounts/schemas/groups.ts'
import { UserSummary } from '../../accounts/schemas/users.ts'
import { anyCase, Id } from '../../common.ts'
import { LEVELS, ProjectParams } from './projects.ts'

export const MemberParams = ProjectParams.extend({ userID: Id })

export const TeamMember = z
  .object({
    userID: Id,
    projectID: Id,
    level: z
      .enum(LEVELS)
      .describe('Of their own and those of their groups, the one that sees most'),
    ownLevel: z.enum(LEVELS).nullable().describe('Null if they are a member only through groups'),
    groups: z.array(UserGroupName).describe("Those of the team's groups that they are in"),
    user: UserSummary,
    isGuest: z.boolean(),
    isAuditor: z.boolean(),
    issues: z.array(Id).describe('The issues granted to them, of those that the caller can see'),
  })
  .meta({ id: 'TeamMember' })
export type TeamMember = z.output<typeof TeamMember>

export const MemberPatch = z.strictObject({
  userID: Id,
  level: anyCase(LEVELS).describe('OWNER hands the project over; the old owner becomes an editor'),
})

/** A group is never the owner. */
export const GROUP_LEVELS = ['EDITOR', 'LIMITED', 'READONLY'] as const
export type GroupLevel = (typeof GROUP_LEVELS)[number]

export const TeamGroupParams = ProjectParams.extend({ groupID: Id })

export const TeamGroup = z
  .object({
    groupID: Id,
    projectID: Id,
    name: z.string(),
    level: z.enum(GROUP_LEVELS),
    userCount: z.int(),
  })
  .meta({ id: 'TeamGroup' })
export type TeamGroup = z.output<typeof TeamGroup>

export const TeamGroupInput = z.strictObject({ groupID: Id, level: anyCase(GROUP_LEVELS) })
