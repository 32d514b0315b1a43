import { z } from 'zod'
import { Id, Instant, Paging, text } from '../../common.ts'

const Moment = z.iso
  .datetime({ offset: true, error: 'Value is not an instant in ISO 8601' })
  .refine((value) => value >= '1970' && value < '3000', 'The year must be between 1970 and 2999')

export const AuditFilter = z.object({
  type: text(128).optional().describe('A type, such as user.created, or its first part'),
  userID: Id.optional().describe('Done by this user, or done to them'),
  projectID: Id.optional(),
  from: Moment.optional(),
  to: Moment.optional().describe('Exclusive'),
  q: text(256)
    .optional()
    .describe("Text in the actor's login, the address, the details, the changes or the names"),
})
export type AuditFilter = z.output<typeof AuditFilter>

export const AuditQuery = Paging.extend(AuditFilter.shape)

export const AUDIT_FORMATS = ['csv', 'jsonl'] as const

// Strict, since a misspelt filter would hand over the whole log.
export const AuditExport = z.strictObject({
  ...AuditFilter.shape,
  format: z.enum(AUDIT_FORMATS).default('csv'),
})

export const ValueChange = z.object({
  field: z.string(),
  of: Id.optional().describe('The member whose value it is'),
  from: z
    .unknown()
    .optional()
    .describe('Left out, with `to`, where the entry counts the rarer changes'),
  to: z.unknown().optional(),
  count: z.int().optional().describe('How many changed in this way, if more than one'),
})
export type ValueChange = z.output<typeof ValueChange>

export const AuditRecord = z
  .object({
    id: Id,
    at: Instant,
    type: z.string(),
    origin: z.string(),
    actorId: Id.nullable(),
    actorLogin: z.string().nullable(),
    address: z.string().nullable(),
    projectID: Id.nullable(),
    details: z.record(z.string(), z.unknown()),
    omitted: z
      .record(z.string(), z.int())
      .describe('For each list in the details that was cut short, how many entries are left out'),
    changes: z.array(ValueChange).describe('Old and new values. Secrets and texts have none'),
    names: z
      .record(z.string(), z.string())
      .describe(
        'The names of what the ids stand for: the present one, or that of the time if it is gone',
      ),
    formerNames: z
      .record(z.string(), z.string())
      .describe('The names of the time, for what has been renamed since'),
    titles: z
      .record(z.string(), z.string())
      .describe('The present titles of the published issues, with credentials masked'),
  })
  .meta({ id: 'AuditRecord' })
export type AuditRecord = z.output<typeof AuditRecord>
