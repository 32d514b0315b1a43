// Secrets and codes. Each function takes a user whose row the caller has locked.
import type { MfaEnrolment } from '@drydock/contracts'
import { generateSecret, generateURI, verifySync } from 'otplib'
import { hasFeature } from '../../../access/license.ts'
import type { User } from '../../../generated/client.ts'
import type { Context } from '../../../platform/context.ts'
import { emit } from '../../../platform/events.ts'
import type { DiscardCredentials } from '../../../platform/secret-key-check.ts'
import { readSystemSettings } from '../../../platform/settings.ts'

/** One step either way, for clocks that are a little off. */
const TOLERANCE_SECONDS = 30

/** The requirement is suspended while the plan has no MFA. */
export const isMfaRequired = async (ctx: Context) =>
  (await readSystemSettings(ctx)).mfaRequired && (await hasFeature(ctx, 'mfa'))

/** The time step of a code, if it is right. */
function stepOf({ secrets, clock }: Context, sealedSecret: string | null, token: string) {
  if (!sealedSecret) return undefined
  const result = verifySync({
    secret: secrets.open(sealedSecret),
    token,
    epoch: Math.floor(clock.now().getTime() / 1000),
    epochTolerance: TOLERANCE_SECONDS,
  })
  return result.valid && 'timeStep' in result ? result.timeStep : undefined
}

/** Always a new secret: an earlier one may have been shown to someone else. */
export async function startEnrolment(ctx: Context, user: User): Promise<MfaEnrolment> {
  const secret = generateSecret()
  await ctx.db.user.update({
    where: { id: user.id },
    data: { mfaPendingSecret: ctx.secrets.seal(secret) },
  })
  // A colon would read as the end of the issuer's name.
  const label = user.login.replaceAll(':', ' ')
  return { base32: secret, otpauthUrl: generateURI({ issuer: 'Drydock', label, secret }) }
}

export async function finishEnrolment(ctx: Context, user: User, token: string): Promise<boolean> {
  const step = stepOf(ctx, user.mfaPendingSecret, token)
  if (step === undefined) return false
  await ctx.db.user.update({
    where: { id: user.id },
    data: { mfaSecret: user.mfaPendingSecret, mfaPendingSecret: null, mfaLastStep: step },
  })
  await emit(ctx, 'user.mfa_enabled', { userId: user.id })
  return true
}

/** True for a right code that is newer than the last one used. */
export async function spendCode(ctx: Context, user: User, token: string): Promise<boolean> {
  const step = stepOf(ctx, user.mfaSecret, token)
  if (step === undefined || step <= (user.mfaLastStep ?? -1)) return false
  await ctx.db.user.update({ where: { id: user.id }, data: { mfaLastStep: step } })
  return true
}

const NO_MFA = { mfaSecret: null, mfaPendingSecret: null, mfaLastStep: null }

export async function clearMfa(ctx: Context, user: User) {
  await ctx.db.user.update({ where: { id: user.id }, data: NO_MFA })
  if (user.mfaSecret) await emit(ctx, 'user.mfa_removed', { userId: user.id })
}

export const discardMfaSecrets: DiscardCredentials = async ({ db }) => {
  const enrolled = await db.user.count({ where: { mfaSecret: { not: null } } })
  await db.user.updateMany({ data: NO_MFA })
  return enrolled > 0 ? `the MFA set-up of each user who had one (${enrolled})` : undefined
}
