import { generateSync } from 'otplib'

/** The code that an authenticator app shows at an instant, which is now unless given. */
export const codeAt = (secret, instant = Date.now()) =>
  generateSync({ secret, epoch: Math.floor(new Date(instant).getTime() / 1000) })
