import { z } from 'zod'
import { requiredText, text } from '../../common.ts'
import { LOGIN_REQUIRED, Password } from './users.ts'

export const PasswordResetRequest = z.strictObject({ userLogin: requiredText(128, LOGIN_REQUIRED) })

export const PasswordResetConfirm = z.strictObject({
  token: text(128).describe('What follows the # in the mailed link'),
  userPassword: Password,
})
