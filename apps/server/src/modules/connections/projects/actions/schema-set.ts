import { IssueSchemaInput, SECTIONS } from '@drydock/contracts'
import type { z } from 'zod'
import { requireRoom } from '../../../../access/license.ts'
import { validate } from '../../../../platform/validate.ts'
import {
  completeSchema,
  readSchemas,
  shownCustomFields,
  storeSchema,
} from '../../../issues/custom-fields/index.ts'
import { receivedFields, type Action } from '../../transport/index.ts'
import type { Link } from '../link.ts'

const SchemaSet = IssueSchemaInput.pick({ order: true, additionalFieldsSettings: true }).strip()

const sameName = (one: { name: string }) => (other: { name: string }) =>
  one.name.toLowerCase() === other.name.toLowerCase()

/** The testers' fields join the customer's own, and replace any of the same name. */
export const schemaSet: Action<z.output<typeof SchemaSet>, Link> = {
  from: 'testers',
  payload: SchemaSet,

  async write(ctx, link, rows) {
    const [schema] = await readSchemas(ctx, { id: link.projectId })
    const fields = shownCustomFields(schema)
    const names = [...SECTIONS, ...fields.map(({ name }) => name)]
    const order = schema?.order.filter((name) => names.includes(name)) ?? []
    return rows.map(() => ({ order, additionalFieldsSettings: fields }))
  },

  async apply(ctx, link, [payload]) {
    const before = receivedFields(link)
    const theirs = payload?.additionalFieldsSettings ?? []
    if (!payload || theirs.length + before.length === 0) return
    await ctx.sql.execute`SELECT FROM projects WHERE id = ${link.projectId}::uuid FOR NO KEY UPDATE`
    const [stored] = await readSchemas(ctx, { id: link.projectId })
    if (!stored) await requireRoom(ctx, 'issueSchema')

    const fields = stored?.additionalFieldsSettings ?? []
    const own = fields.filter((field) => ![...before, ...theirs].some(sameName(field)))
    const merged = validate(IssueSchemaInput, {
      order: payload.order,
      additionalFieldsSettings: [
        ...theirs.map((field) => ({
          ...field,
          hidden: fields.find(sameName(field))?.hidden ?? false,
        })),
        ...own,
      ],
      predefinedFieldsSettings: stored?.predefinedFieldsSettings,
    })
    const schema = completeSchema(merged)
    await storeSchema(ctx, link.projectId, schema)
    await ctx.db.connection.update({
      where: { id: link.id },
      data: { receivedFields: schema.additionalFieldsSettings.slice(0, theirs.length) },
    })
  },
}
