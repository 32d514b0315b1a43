import { z } from 'zod'
import { anyCase, Flag, Id, Instant, Phrase } from '../../common.ts'
import { Name, NewMember, ProjectCreate } from '../../projects/schemas/projects.ts'
import { ConnectionHealth, ConnectionType } from './connections.ts'

export const MAX_EXPOSED = 500

export const AppConnectionParams = z.object({ applicationConnectID: Id })

export const AppConnection = ConnectionHealth.extend({
  applicationConnectId: Id,
  name: z.string(),
  type: ConnectionType,
  created: Instant,
  projectCount: z.int(),
  exposedUsers: z.array(Id).describe('On SECONDARY: those whom the customer may choose'),
  exposedGroups: z.array(Id),
}).meta({ id: 'AppConnection' })
export type AppConnection = z.output<typeof AppConnection>

export const AppConnectionCreate = z.strictObject({
  type: anyCase(ConnectionType.options),
  name: Name.optional().describe("Unless given, the organisation's or the file's"),
})

export const AppConnectionPatch = z
  .strictObject({
    name: Name,
    exposedUsers: z.array(Id).max(MAX_EXPOSED),
    exposedGroups: z.array(Id).max(MAX_EXPOSED),
  })
  .partial()

const ResourceStatus = z.enum(['PENDING', 'READY', 'ERROR'])
export type ResourceStatus = z.output<typeof ResourceStatus>

export const LinkedProject = z
  .object({
    id: Id,
    name: z.string(),
    hawserID: Id,
    status: ResourceStatus.describe('READY once both sides have the project'),
    error: z.string().nullable(),
    errorPhrase: Phrase.nullable(),
  })
  .meta({ id: 'LinkedProject' })
export type LinkedProject = z.output<typeof LinkedProject>

export const LinkedProjectCreate = ProjectCreate.extend({
  remoteUsers: z
    .array(NewMember)
    .max(MAX_EXPOSED)
    .default([])
    .describe('With no OWNER among them, the admin who uploaded the config file is the owner'),
  remoteGroupID: Id.nullish().describe('A user group, whose members join as editors'),
})
export type LinkedProjectCreate = z.output<typeof LinkedProjectCreate>

const RemoteText = z.string().max(512)

export const RemoteUser = z.object({
  id: Id,
  userLogin: RemoteText,
  firstName: RemoteText,
  lastName: RemoteText,
})
export type RemoteUser = z.output<typeof RemoteUser>

export const RemoteGroup = z.object({ id: Id, name: RemoteText })
export type RemoteGroup = z.output<typeof RemoteGroup>

export const ResourceQuery = z.strictObject({
  forceUpdate: Flag.optional().describe('Asks the other side again'),
})

export const resourceOf = <Item extends z.ZodType>(item: Item) =>
  z.object({
    status: ResourceStatus,
    items: z.array(item).describe('As last received, also while the status is not READY'),
    error: z.string().nullable(),
    errorPhrase: Phrase.nullable(),
  })
