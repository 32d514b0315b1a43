// The parts of Jira's replies and events that are used.
import { z } from 'zod'
import { storable } from '../../../platform/storable.ts'

export const JiraText = z.string().transform(storable)

/** Ids go into paths and queries, so nothing but digits passes. */
export const NumericId = z.union([z.string().regex(/^\d{1,19}$/), z.int().transform(String)])

/** Such as 2025-05-24T13:12:37.200+0200, whose offset has no colon. */
export const Timestamp = z
  .string()
  .transform((text) => new Date(text.replace(/([+-]\d\d)(\d\d)$/, '$1:$2')))
  .pipe(z.date())

export const Named = z.object({ id: NumericId, name: JiraText })

export const RemoteStatus = Named.extend({
  statusCategory: z.object({ key: JiraText }).optional(),
}).transform(({ id, name, statusCategory }) => ({
  id,
  name,
  category: statusCategory?.key ?? null,
}))

export const Changes = z.object({ items: z.array(z.object({ field: z.string() })) })

export const isMove = ({ items }: z.output<typeof Changes>) =>
  items.some(({ field }) => field === 'status')

export const Task = z
  .object({
    id: NumericId,
    key: JiraText,
    fields: z.object({ status: RemoteStatus, updated: Timestamp, summary: JiraText.default('') }),
    changelog: z.object({ histories: z.array(Changes.extend({ created: Timestamp })) }).nullish(),
  })
  .transform(({ id, key, fields, changelog }) => ({
    id,
    key,
    ...fields,
    /** Its last change of status, where that is known. */
    movedAt: changelog?.histories
      .filter(isMove)
      .map(({ created }) => created)
      .toSorted((one, other) => one.getTime() - other.getTime())
      .at(-1),
  }))
export type Task = z.output<typeof Task>

/** The comment property by which a service desk keeps a note from its customers. */
export const INTERNAL_NOTE = { key: 'sd.public.comment', value: { internal: true } }

/** The flag may be a boolean or a string, depending on who wrote the property. */
const InternalNote = z.object({
  key: z.literal(INTERNAL_NOTE.key),
  value: z.object({ internal: z.literal([true, 'true']) }),
})

export const RemoteComment = z
  .object({
    id: NumericId,
    self: z.string().default(''),
    author: z.object({ displayName: JiraText.optional() }).nullish(),
    body: JiraText.default(''),
    created: Timestamp,
    updated: Timestamp,
    visibility: z.unknown().optional(),
    jsdPublic: z.boolean().nullish(),
    properties: z.array(z.unknown()).nullish(),
  })
  .transform(({ author, visibility, jsdPublic, properties, ...comment }) => ({
    ...comment,
    author: author?.displayName ?? 'Jira',
    /** Visible only to a role or a group. */
    isRestricted: Boolean(visibility),
    /** A service desk's internal note. Data Center says so only when asked for the properties. */
    isInternal:
      jsdPublic === false ||
      (properties ?? []).some((each) => InternalNote.safeParse(each).success),
  }))
export type RemoteComment = z.output<typeof RemoteComment>

export const FieldFacts = z.object({
  name: JiraText,
  required: z.boolean(),
  hasDefaultValue: z.boolean().optional(),
  schema: z
    .object({ type: z.string(), items: z.string(), system: z.string(), custom: z.string() })
    .partial()
    .default({}),
  allowedValues: z
    .array(z.object({ id: z.coerce.string(), name: JiraText, value: JiraText }).partial().catch({}))
    .optional(),
})

export const RemoteField = FieldFacts.extend({ fieldId: z.string() })
export type RemoteField = z.output<typeof RemoteField>
