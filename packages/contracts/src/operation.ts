import type { z } from 'zod'
import type { Permission } from './accounts/schemas/users.ts'
import type { IssueAbilities } from './issues/schemas/issues.ts'
import type { ProjectAbilities } from './projects/schemas/projects.ts'
import type { Feature } from './system/plans.ts'

export const API_BASE = '/api'

/** Marks a request that nobody made by hand, which does not keep a sign-in from going idle. */
export const UNATTENDED_HEADER = 'drydock-unattended'

/** With it, a create that is sent twice is done once. */
export const IDEMPOTENCY_HEADER = 'idempotency-key'

/** Who may call an operation. The server loads and checks the subject before the handler runs. */
export type Access =
  | 'public'
  /** Signed in, even if a password change is still owed. */
  | 'session'
  | 'signedIn'
  /** The user in `:userID`. */
  | 'self'
  | 'selfOrAdmin'
  /** As above, and that user even while they owe a password change. */
  | 'selfOrAdmin:owing'
  | `permission:${Permission}`
  /** On the project in `:projectID`. */
  | `project:${'view' | keyof ProjectAbilities}`
  /** As `writeIssues`, `viewImports` and `signedIn`, and also for a project's token. */
  | 'project:import'
  | 'project:importResults'
  | 'importer'
  /** On the issue in `:issueID`. */
  | `issue:${'view' | keyof IssueAbilities}`

export interface Operation {
  method: 'GET' | 'HEAD' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'
  /** Below the API's base path, with `:name` for each parameter. */
  path: string
  summary: string
  access: Access
  /** The licence's plan must include this, or an authorised caller gets 461. */
  feature?: Feature
  params?: z.ZodObject
  query?: z.ZodObject
  body?: z.ZodType
  /** The body may also come URL-encoded, where a protocol demands that. */
  takesForm?: true
  /** Makes the request multipart: one file in this field, with `body` as the other fields. */
  upload?: {
    field: string
    maxBytes: number
    /** The file may be left out, and the fields may then be sent as JSON too. */
    optional?: true
  }
  /** An allow-list: what it does not name never leaves the server. */
  response: z.ZodType
  /** For a reply with content; 200 unless given. */
  status?: 201
  /** It makes something, although it answers 200. */
  creates?: true
  /** Statuses that the handler may set instead, with the same reply, each with its meaning. */
  otherStatuses?: Record<number, string>
}

export const operation = <const Declared extends Operation>(declared: Declared) => declared

export const takesIdempotencyKey = ({ status, creates }: Operation) =>
  status === 201 || creates === true
