import { z } from 'zod'
import { anyCase, Id, Instant, Phrase } from '../../common.ts'
import { Name } from '../../projects/schemas/projects.ts'

export const ConnectionType = z
  .enum(['PRIMARY', 'SECONDARY'])
  .describe("PRIMARY is the customer's side, and SECONDARY the testers'")
export type ConnectionType = z.output<typeof ConnectionType>

export const ConnectionHealth = z.object({
  status: z.enum(['NOT_CONNECTED', 'PENDING', 'CONNECTED', 'SILENT', 'ERROR']),
  error: z.string().nullable(),
  errorPhrase: Phrase.nullable(),
  silentForSeconds: z.int().nullable().describe('While the status is SILENT'),
  lastIncomingPong: Instant.nullable().describe('When the other side was last heard'),
  lastOutgoingPing: Instant.nullable().describe('When this side last sent anything'),
  peerName: z.string().nullable().describe('The organisation, as the other side names itself'),
  url: z.string().nullable().describe('Where SECONDARY dials'),
})
export type ConnectionHealth = z.output<typeof ConnectionHealth>

export const Delivery = z
  .object({
    status: z.enum(['queued', 'delivered', 'failed']),
    queued: z.int(),
    failed: z.int(),
    error: z.string().nullable().describe('Why the other side refused the latest that failed'),
    errorPhrase: Phrase.nullable(),
  })
  .meta({ id: 'Delivery' })
export type Delivery = z.output<typeof Delivery>

export const FailedChange = z.object({
  id: Id,
  action: z.string(),
  issue: z.object({ id: Id, number: z.int(), name: z.string() }).nullable(),
  error: z.string(),
  errorPhrase: Phrase,
})
export type FailedChange = z.output<typeof FailedChange>

export const ConnectionStatus = ConnectionHealth.extend({
  hawserID: Id.nullable(),
  connectionName: z.string().nullable(),
  type: ConnectionType.nullable(),
  delivery: Delivery.nullable().describe('For the owner and editors'),
  failures: z.array(FailedChange).describe('The latest 50, for the owner and editors'),
  receivedChecklists: z.array(Id).describe('The testers own these, so they are read-only here'),
}).meta({ id: 'ConnectionStatus' })
export type ConnectionStatus = z.output<typeof ConnectionStatus>

export const ConnectionCreate = z.strictObject({
  connection_type: anyCase(['new', 'existing']),
  connection_name: Name.optional().describe("Unless given, the project's or the file's"),
})

export const IssueSharing = z
  .object({
    hawserID: Id,
    connectionName: z.string(),
    received: z.boolean().describe('It came from the testers'),
    ended: z.boolean().describe('The other side has deleted it, so nothing travels any more'),
    readOnly: z.boolean().describe("Its text, scores, assets and attachments are the testers'"),
    readOnlyFields: z.array(z.string()).describe('So are these custom fields'),
    statuses: z.array(z.string()).describe('Those that this side may set'),
    delivery: Delivery,
  })
  .meta({ id: 'IssueSharing' })
export type IssueSharing = z.output<typeof IssueSharing>
