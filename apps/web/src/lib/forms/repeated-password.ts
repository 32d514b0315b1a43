import { Password } from '@drydock/contracts'
import { z } from 'zod'

/** A form with a new password that is typed twice. `safeExtend` adds its other fields. */
export const RepeatedPassword = z
  .looseObject({ userPassword: Password, confirmation: z.string() })
  .refine((values) => values.confirmation === values.userPassword, {
    path: ['confirmation'],
    error: 'Password must be equal',
  })
