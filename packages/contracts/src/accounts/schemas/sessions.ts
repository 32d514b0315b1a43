import { z } from 'zod'
import { Id, Instant, requiredText } from '../../common.ts'
import { LOGIN_REQUIRED, PASSWORD_REQUIRED } from './users.ts'

export const INVALID_CODE = 'Please provide valid security code'

export const MfaToken = z.string(INVALID_CODE).regex(/^\d{6}$/, INVALID_CODE)

export const SignIn = z.strictObject({
  userLogin: requiredText(256, LOGIN_REQUIRED),
  userPassword: z.string(PASSWORD_REQUIRED).min(1, PASSWORD_REQUIRED).max(1024),
  mfaToken: z.union([MfaToken, z.literal('')], INVALID_CODE).nullish(),
})
export type SignIn = z.output<typeof SignIn>

export const MfaEnrolment = z.object({ base32: z.string(), otpauthUrl: z.string() })
export type MfaEnrolment = z.output<typeof MfaEnrolment>

export const MfaChallenge = MfaEnrolment.partial()
  .extend({ requestMfaToken: z.literal(true) })
  .describe('Not signed in yet: repeat the call with mfaToken. With a secret, enrol it first.')
export type MfaChallenge = z.output<typeof MfaChallenge>

export const ActiveSignIn = z.object({
  id: Id,
  created: Instant,
  lastSeen: Instant,
  address: z.string().nullable(),
  userAgent: z.string().nullable(),
  isCurrent: z.boolean(),
})
export type ActiveSignIn = z.output<typeof ActiveSignIn>
