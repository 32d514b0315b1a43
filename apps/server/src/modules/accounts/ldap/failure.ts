import { phrase, PhrasedError, type LdapStep, type MessageValues } from '@drydock/contracts'
import { ResultCodeError } from 'ldapts'
import { errorCode, errorMessage } from '../../../platform/errors.ts'

/** A talk with the directory failed at this step. The message is for admins. */
export class DirectoryFailure extends PhrasedError {
  constructor(
    readonly step: LdapStep,
    message: string,
    values?: MessageValues,
  ) {
    super(phrase(message, values))
  }
}

export const groupIsMissing = (dn: string) =>
  new DirectoryFailure(
    'groups',
    'The group {dn} does not exist, or the administrator account cannot read it.',
    { dn },
  )

const RESULT_CAUSES: Partial<Record<number, string>> = {
  4: 'The directory has more users than it lets this account list. Narrow the base DN or the user filter.',
  8: 'The directory demands an encrypted connection. Use ldaps or StartTLS.',
  10: 'The directory refers to another server for the base DN, and referrals are not followed. Correct the base DN, or name that server or a global catalog as the host.',
  13: 'The directory demands an encrypted connection. Use ldaps or StartTLS.',
  32: 'The base DN does not exist, or the administrator account cannot read it.',
  34: 'The directory does not take this as a DN.',
  49: 'The directory refused the administrator login or password. The login is a whole DN, or user@domain.',
}

/** Active Directory says why it refuses an account, as in `data 533`. */
const ACCOUNT_CAUSES: Partial<Record<string, string>> = {
  532: 'The password of this account has expired in the directory.',
  533: 'This account is disabled in the directory.',
  701: 'This account has expired in the directory.',
  773: 'The password of this account must first be changed in the directory.',
  775: 'This account is locked in the directory, after too many wrong passwords.',
}

export const accountCauseOf = (error: unknown) =>
  ACCOUNT_CAUSES[/, data (\w+),/.exec(errorMessage(error))?.[1] ?? '']

/** Errors of the network, as against those of the TLS handshake that follows. */
const UNREACHABLE = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|ETIMEDOUT|EINVAL)$/

const isUnreachable = (error: unknown) =>
  UNREACHABLE.test(errorCode(error) ?? '') || errorMessage(error) === 'Connection timeout'

/** A server hangs up on TLS where it expects none, and the other way round. */
const isHungUp = (error: unknown) =>
  /ECONNRESET|Connection closed before|socket disconnected before/.test(errorMessage(error))

export function failureAt(step: LdapStep, error: unknown): DirectoryFailure {
  if (error instanceof DirectoryFailure) return error
  const reason = errorMessage(error).trim()
  if (isUnreachable(error))
    return new DirectoryFailure('connect', 'The host cannot be reached: {reason}', { reason })
  if ((step === 'tls' || step === 'bind') && isHungUp(error)) {
    return new DirectoryFailure(
      step,
      'The directory closed the connection. Check that the protocol fits the port: ldaps usually takes 636, and ldap 389.',
    )
  }
  if (step === 'tls')
    return new DirectoryFailure(step, 'TLS could not be set up: {reason}', { reason })
  const known =
    error instanceof ResultCodeError
      ? (accountCauseOf(error) ?? RESULT_CAUSES[error.code])
      : undefined
  return new DirectoryFailure(step, known ?? 'The directory failed: {reason}', { reason })
}

/** Runs one step, and names it in any failure. */
export async function during<Result>(step: LdapStep, work: () => Promise<Result>) {
  try {
    return await work()
  } catch (error) {
    throw failureAt(step, error)
  }
}
