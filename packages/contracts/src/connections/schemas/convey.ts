import { z } from 'zod'
import { Id } from '../../common.ts'

export const CONVEY_VERSION = 1

export const CONFIG_FORMAT = 'drydock-connection'

export const CONFIG_UPLOAD = { field: 'config', maxBytes: 2 ** 20, optional: true } as const

/** What the customer hands to the testers. It is shown once. */
export const ConnectionConfig = z
  .object({
    format: z.literal(CONFIG_FORMAT),
    version: z.int(),
    kind: z.enum(['project', 'application']),
    id: Id,
    name: z.string(),
    url: z.string().max(2048),
    secret: z.string().regex(/^[\w-]{43}$/),
  })
  .meta({ id: 'ConnectionConfig' })
export type ConnectionConfig = z.output<typeof ConnectionConfig>

export const configFileName = ({ name }: ConnectionConfig) =>
  `${name.replace(/[^a-z\d]+/gi, '-').replace(/^-|-$/g, '') || 'connection'}.drydock.json`

export const SignedContent = z.object({
  content: z.string().describe('JSON, as text'),
  signature: z.string().max(128),
})
export type SignedContent = z.output<typeof SignedContent>

export const Envelope = z.object({
  version: z.literal(
    CONVEY_VERSION,
    'This instance speaks version {CONVEY_VERSION} of the protocol. Upgrade the older of the two.',
  ),
  connectionID: Id,
  counter: z.int().positive().describe('Greater than that of every earlier request'),
  ...SignedContent.shape,
})
export type Envelope = z.output<typeof Envelope>
