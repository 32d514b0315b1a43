import { z } from 'zod'
import { anyCase, Id, Instant, text } from '../../common.ts'
import { translatable } from '../../messages.ts'

export const ROLES = ['admin', 'editor', 'auditor', 'readonly', 'guest'] as const
export type Role = (typeof ROLES)[number]

export const ROLE_NAMES: Record<Role, string> = {
  admin: translatable('Admin'),
  editor: translatable('Editor'),
  auditor: translatable('Auditor'),
  readonly: translatable('Read-only'),
  guest: translatable('Guest'),
}

export const PERMISSIONS = [
  'ALL',
  'PROJECT_CREATE',
  'PROJECT_GROUP_CREATE',
  'PROJECT_GROUP_EDIT',
  'ADMIN_ASSIGN_ANYONE',
  'AUDIT_READ',
] as const
export type Permission = (typeof PERMISSIONS)[number]

export const USER_STATES = ['ACTIVE', 'PENDING', 'BLOCKED'] as const
export type UserState = (typeof USER_STATES)[number]

export const IdList = z.array(Id).max(10_000)

export const LOGIN_REQUIRED = 'Please fill in login field'
export const PASSWORD_REQUIRED = 'Please fill in password field'

export const Password = z
  .string(PASSWORD_REQUIRED)
  .min(6, 'Password must be at least 6 characters long')
  .max(128, 'Password must be at most 128 characters long')

export const CurrentPassword = z.string().max(1024)

export const UserParams = z.object({ userID: Id })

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
  state: z.enum(USER_STATES),
  authenticationSource: z.enum(['LOCAL', 'LDAP', 'OIDC']),
  mfaConfirmed: z.boolean(),
  passwordChangeRequired: z.boolean(),
  language: z.string(),
  registered: Instant,
}).meta({ id: 'User' })
export type User = z.output<typeof User>

/** A user as admins, and they themselves, see them. */
export const Account = User.extend({
  userGroups: z.array(z.object({ id: Id, name: z.string() })),
  projectCount: z.int(),
  lastUsed: Instant.nullable().describe("The last sign-in, or the last use of a bot's token"),
}).meta({ id: 'Account' })
export type Account = z.output<typeof Account>

export const UserQuery = z.strictObject({
  q: text(256).optional().describe('Text in the name or login; for admins also in the e-mail'),
  state: anyCase(USER_STATES).optional().describe('Only admins and auditors see inactive users'),
  groupId: Id.optional(),
})
export type UserQuery = z.output<typeof UserQuery>

export const DemoUsers = z.array(
  z.object({ login: z.string(), password: z.string(), description: z.string().optional() }),
)
export type DemoUsers = z.output<typeof DemoUsers>
