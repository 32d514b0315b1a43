// What is sent to create and change users and bots.
import { z } from 'zod'
import { anyCase, Id, requiredText, text } from '../../common.ts'
import { LEVELS } from '../../projects/schemas/projects.ts'
import { CurrentPassword, LOGIN_REQUIRED, Password, ROLES, USER_STATES } from './users.ts'

const Login = requiredText(128, LOGIN_REQUIRED).regex(
  /^[^\p{Cc}\p{Cf}]*$/u,
  'A login cannot hold invisible characters',
)

const FirstName = requiredText(
  64,
  'Please fill in first name field',
  'First name must be at most 64 symbols long',
)

const LastName = requiredText(
  64,
  'Please fill in last name field',
  'Last name must be at most 64 symbols long',
)

export const isEmail = (value: string) => value.length <= 254 && z.regexes.html5Email.test(value)

const Email = z
  .string()
  .trim()
  .refine((value) => value === '' || isEmail(value), 'Email must be valid')
  .transform((value) => value || null)
  .nullable()

export const LANGUAGE_TAG = /^[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,2}$/

const Language = text(32).regex(LANGUAGE_TAG, 'Value is not a language code, such as en or pt-BR')

const ADMINS_ONLY = 'Admins only'

export const UserCreate = z.strictObject({
  firstName: FirstName,
  lastName: LastName,
  userEmail: Email.optional(),
  userLogin: Login,
  userPassword: Password,
  language: Language.optional(),
  role: anyCase(ROLES).optional().describe(`${ADMINS_ONLY}; editor unless given`),
  passwordChangeRequired: z.boolean().optional().describe(`${ADMINS_ONLY}; true unless given`),
})
export type UserCreate = z.output<typeof UserCreate>

export const UserPatch = UserCreate.extend({
  userLogin: Login.describe(ADMINS_ONLY),
  currentPassword: CurrentPassword.describe('Needed to change your own password or e-mail'),
  role: anyCase(ROLES).describe(ADMINS_ONLY),
  isAdmin: z.boolean().describe(`${ADMINS_ONLY}; false makes an admin an editor`),
  state: anyCase(USER_STATES).describe(`${ADMINS_ONLY}: ACTIVE approves or unblocks`),
  passwordChangeRequired: z
    .boolean()
    .describe(`${ADMINS_ONLY}; true with a new password for someone else, unless given`),
}).partial()
export type UserPatch = z.output<typeof UserPatch>

export const ProjectLevels = z
  .array(z.strictObject({ projectID: Id, level: anyCase(LEVELS).default('EDITOR') }))
  .max(1_000)
export type ProjectLevels = z.output<typeof ProjectLevels>

export const UserProject = z.object({ id: Id, name: z.string(), level: z.enum(LEVELS) })
export type UserProject = z.output<typeof UserProject>

export const BotCreate = z.strictObject({
  userLogin: Login,
  role: anyCase(ROLES).default('readonly'),
  projects: ProjectLevels.default([]),
})
