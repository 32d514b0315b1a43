export { mfaHandlers } from './handlers.ts'
export {
  discardMfaSecrets,
  finishEnrolment,
  isMfaRequired,
  spendCode,
  startEnrolment,
} from './totp.ts'
