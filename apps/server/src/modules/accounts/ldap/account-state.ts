// What OpenLDAP's password policy and Active Directory say about an account in its entry.
import type { Entry } from 'ldapts'
import { MINUTE } from '../../../platform/clock.ts'
import { valuesOf } from './entries.ts'

export interface AccountState {
  isDisabled: boolean
  /** The mark of a lock that has run out stays until the password is next accepted. */
  isLocked: boolean
  expires: Date | null
  /** Differs with each new password. It is only compared, so the two clocks need not agree. */
  passwordStamp: string | null
  /** Active Directory takes the old password for up to an hour after a change. */
  oldPasswordEnds: Date | null
}

export const STATE_ATTRIBUTES = [
  'userAccountControl',
  'lockoutTime',
  'accountExpires',
  'pwdLastSet',
  'pwdAccountLockedTime',
  'pwdEndTime',
  'pwdChangedTime',
] as const

/** Active Directory's flag in `userAccountControl`. */
const ACCOUNT_DISABLED = 2

/** Its longest default, and the five minutes by which it lets clocks differ. */
const OLD_PASSWORD_LASTS = 65 * MINUTE

/** In tenths of a microsecond since 1601. Zero and the largest value both mean never. */
function fromWindowsTime(text: string): Date | null {
  const ticks = Number(text)
  return ticks > 0 && ticks < 2 ** 63 ? new Date(Date.UTC(1601, 0) + ticks / 10_000) : null
}

/** Such as 20260301120000Z. The minutes and seconds may be left out, and the zone be an offset. */
function fromGeneralizedTime(text: string): Date | null {
  const parts = /^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)?(\d\d)?(?:[.,]\d+)?(?:Z|([+-]\d\d)(\d\d)?)$/.exec(
    text,
  )
  if (!parts) return null
  const [
    ,
    year,
    month,
    day,
    hour,
    minute = '00',
    second = '00',
    zoneHour = '+00',
    zoneMinute = '00',
  ] = parts
  return new Date(`${year}-${month}-${day}T${hour}:${minute}:${second}${zoneHour}:${zoneMinute}`)
}

export function accountStateOf(entry: Entry): AccountState {
  const first = (name: (typeof STATE_ATTRIBUTES)[number]) => valuesOf(entry, name)[0] ?? ''
  const passwordSet = fromWindowsTime(first('pwdLastSet'))
  return {
    isDisabled: (Number(first('userAccountControl')) & ACCOUNT_DISABLED) !== 0,
    isLocked: first('pwdAccountLockedTime') !== '' || Number(first('lockoutTime')) > 0,
    expires: fromWindowsTime(first('accountExpires')) ?? fromGeneralizedTime(first('pwdEndTime')),
    passwordStamp: `${first('pwdLastSet')} ${first('pwdChangedTime')}`.trim() || null,
    oldPasswordEnds: passwordSet && new Date(passwordSet.getTime() + OLD_PASSWORD_LASTS),
  }
}
