import { z } from 'zod'
import { operation } from '../../operation.ts'
import { MfaEnrolment, MfaToken } from '../schemas/sessions.ts'
import { Account, CurrentPassword, UserParams } from '../schemas/users.ts'

const Consent = z.strictObject({
  currentPassword: CurrentPassword.optional().describe('Needed when your own MFA is confirmed'),
})

export const mfaOperations = {
  startMfa: operation({
    method: 'POST',
    path: '/users/:userID/mfa/',
    summary: 'Get a new MFA secret, which counts once it is confirmed',
    access: 'self',
    feature: 'mfa',
    params: UserParams,
    body: Consent,
    response: MfaEnrolment,
  }),
  confirmMfa: operation({
    method: 'POST',
    path: '/users/:userID/mfa/confirm/',
    summary: 'Confirm the new MFA secret with a code',
    access: 'self',
    feature: 'mfa',
    params: UserParams,
    body: z.strictObject({ mfaToken: MfaToken }),
    response: Account,
  }),
  removeMfa: operation({
    method: 'DELETE',
    path: '/users/:userID/mfa/',
    summary: "Turn off your MFA, or reset a user's as an admin",
    access: 'selfOrAdmin',
    params: UserParams,
    body: Consent,
    response: Account,
  }),
}
