import type { SomeHandlers } from '../../access/handlers.ts'
import { requireRoom } from '../../access/license.ts'
import { visibleProjects } from '../../access/visibility.ts'
import { notFound } from '../../platform/errors.ts'
import { completeSchema } from './complete-schema.ts'
import { readCustomFields, readSchemas } from './read-schema.ts'
import { storeSchema } from './store-schema.ts'

export const customFieldHandlers = {
  async getIssueSchema(ctx, { project }) {
    const [schema] = await readSchemas(ctx, { id: project.id })
    if (!schema) throw notFound('This project has no issue schema.')
    return schema
  },

  async setIssueSchema(ctx, { project, body }) {
    const schema = completeSchema(body)
    const [existing] = await readSchemas(ctx, { id: project.id })
    if (!existing) await requireRoom(ctx, 'issueSchema')
    await storeSchema(ctx, project.id, schema)
    return schema
  },

  deleteIssueSchema: (ctx, { project }) => storeSchema(ctx, project.id, undefined),

  async listCustomFields(ctx) {
    const fields = await readCustomFields(ctx, visibleProjects(ctx.actor))
    // Of several with one name the last stays, so put those first that are hidden.
    const hiddenFirst = fields.toSorted((a, b) => Number(b.hidden) - Number(a.hidden))
    return [...new Map(hiddenFirst.map((field) => [field.name, field])).values()]
  },
} satisfies SomeHandlers
