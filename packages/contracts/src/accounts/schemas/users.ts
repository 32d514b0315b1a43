import { z } from 'zod'
import { Id, Instant, requiredText } from '../../common.ts'

export const ROLES = ['admin', 'editor', 'readonly'] as const
export type Role = (typeof ROLES)[number]

export const PERMISSIONS = [
  'ALL',
  'PROJECT_CREATE',
  'PROJECT_GROUP_CREATE',
  'PROJECT_GROUP_EDIT',
  'ADMIN_ASSIGN_ANYONE',
] as const
export type Permission = (typeof PERMISSIONS)[number]

const PASSWORD_REQUIRED = 'Please fill in password field'

export const Password = z
  .string(PASSWORD_REQUIRED)
  .min(6, 'Password must be at least 6 characters long')
  .max(128, 'Password must be at most 128 characters long')

/** What anyone who shares a project with a user may know of them. */
export const UserSummary = z
  .object({
    id: Id,
    userLogin: z.string(),
    firstName: z.string(),
    lastName: z.string(),
    isBot: z.boolean(),
  })
  .meta({ id: 'UserSummary' })
export type UserSummary = z.output<typeof UserSummary>

export const User = UserSummary.extend({
  userEmail: z.string().nullable(),
  role: z.enum(ROLES),
  isAdmin: z.boolean(),
  permissions: z.array(z.enum(PERMISSIONS)),
  state: z.enum(['ACTIVE', 'PENDING', 'BLOCKED']),
  passwordChangeRequired: z.boolean(),
  language: z.string(),
  registered: Instant,
}).meta({ id: 'User' })
export type User = z.output<typeof User>

export const SignIn = z.strictObject({
  userLogin: requiredText(256, 'Please fill in login field'),
  userPassword: z.string(PASSWORD_REQUIRED).min(1, PASSWORD_REQUIRED).max(1024),
})

export const UserPatch = z.strictObject({
  userPassword: Password,
  currentPassword: z.string().max(1024).optional().describe('Needed to change your own password'),
})

export const DemoUsers = z.array(
  z.object({ login: z.string(), password: z.string(), description: z.string().optional() }),
)
export type DemoUsers = z.output<typeof DemoUsers>

export const displayName = (user: Pick<UserSummary, 'firstName' | 'lastName' | 'userLogin'>) =>
  `${user.firstName} ${user.lastName}`.trim() || user.userLogin
