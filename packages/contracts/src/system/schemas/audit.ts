import { z } from 'zod'
import { Id, Instant, Paging, text } from '../../common.ts'

const Moment = z.iso
  .datetime({ offset: true, error: 'Value is not an instant in ISO 8601' })
  .refine((value) => value >= '1970' && value < '3000', 'The year must be between 1970 and 2999')

export const AuditQuery = Paging.extend({
  type: text(128).optional().describe('A type, such as user.created, or its first part'),
  userID: Id.optional().describe('Done by this user, or done to them'),
  projectID: Id.optional(),
  from: Moment.optional(),
  to: Moment.optional().describe('Exclusive'),
  q: text(256).optional().describe("Text in the actor's login, the address or the details"),
})
export type AuditQuery = z.output<typeof AuditQuery>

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
    names: z
      .record(z.string(), z.string())
      .describe('The present names of the users, projects and issues in the record, by id'),
  })
  .meta({ id: 'AuditRecord' })
export type AuditRecord = z.output<typeof AuditRecord>
