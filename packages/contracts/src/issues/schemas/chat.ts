import { z } from 'zod'
import { UserSummary } from '../../accounts/schemas/users.ts'
import { Id, Instant, requiredText } from '../../common.ts'
import { LIMITS } from '../../limits.ts'
import { Attachment } from './files.ts'

export const Message = z
  .object({
    id: Id,
    parentID: Id.nullable(),
    author: z.string().describe('First and last name, or else the login'),
    authorID: Id.nullable().describe('Null for a message from a connected instance'),
    timestamp: Instant,
    text: z.string().describe('Markdown'),
    status: z
      .enum(['new', 'sent', 'delivered', 'failed'])
      .describe('A stored message is `sent`, until a connected instance has answered'),
    sourceType: z
      .enum(['brig', 'frigate'])
      .nullable()
      .describe('Who wrote a message that travels: the testers (brig) or the customer (frigate)'),
    internal: z.boolean().describe('Seen only by the owner, editors and admins'),
    mentions: z.array(UserSummary),
    file: Attachment.nullable(),
    can: z.object({ delete: z.boolean() }),
  })
  .meta({ id: 'Message' })
export type Message = z.output<typeof Message>

export const Thread = Message.extend({ children: z.array(Message) })
export type Thread = z.output<typeof Thread>

export const MessageCreate = z.strictObject({
  id: Id.optional().describe('Chosen by the sender, so that sending again stores no second copy'),
  parentID: Id.nullish().describe('A reply to a reply joins the same thread'),
  text: requiredText(LIMITS.message),
  internal: z
    .boolean()
    .optional()
    .describe('Always so on a draft, and in reply to an internal message'),
})
export type MessageCreate = z.output<typeof MessageCreate>

export const Participant = UserSummary.extend({ seesInternal: z.boolean() })
export type Participant = z.output<typeof Participant>
