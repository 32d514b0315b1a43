import { z } from 'zod'
import { NoContent } from '../../common.ts'
import { operation } from '../../operation.ts'
import { PasswordResetConfirm, PasswordResetRequest } from '../schemas/password-reset.ts'

export const passwordResetOperations = {
  getPasswordReset: operation({
    method: 'GET',
    path: '/password_reset/',
    summary: 'Tell whether a password can be reset by mail',
    access: 'public',
    response: z.object({ isAvailable: z.boolean() }),
  }),
  requestPasswordReset: operation({
    method: 'POST',
    path: '/password_reset/',
    summary: 'Mail a link that resets a password; the reply is the same for any login',
    access: 'public',
    body: PasswordResetRequest,
    response: NoContent,
  }),
  confirmPasswordReset: operation({
    method: 'POST',
    path: '/password_reset/confirm/',
    summary: 'Set a new password with a mailed token; this does not sign in',
    access: 'public',
    body: PasswordResetConfirm,
    response: NoContent,
  }),
}
