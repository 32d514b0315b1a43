import { sql } from '../../../platform/database/sql.ts'

/** What delivery needs to know of a person. */
export interface Recipient {
  id: string
  email: string | null
  /** As they are stored. */
  switches: unknown
}

/** Selects a `Recipient` from `users u`. */
export const RECIPIENT_COLUMNS = sql`
  u.id, u.email, (SELECT switches FROM notification_preferences WHERE "userId" = u.id) AS switches`

/** Bots are told nothing. */
export const IS_ACTIVE_PERSON = sql`u.state = 'ACTIVE' AND NOT u."isBot" AND u.deleted IS NULL`

/** A notification keeps this many of its issues, by which access to it is checked later. */
export const KEPT_ISSUES = 100
