import { IssueSchema } from '@drydock/contracts'
import { Prisma } from '../../../generated/client.ts'
import type { Context } from '../../../platform/context.ts'
import { emit } from '../../../platform/events.ts'
import { valueChanges } from '../../../platform/audit/index.ts'

function namesIn(schema: IssueSchema | undefined) {
  const { additionalFieldsSettings: custom = [], predefinedFieldsSettings: sections = [] } =
    schema ?? {}
  return {
    customFields: custom.map(({ name }) => name),
    hiddenFields: [...sections, ...custom].filter(({ hidden }) => hidden).map(({ name }) => name),
  }
}

export async function storeSchema(ctx: Context, id: string, schema: IssueSchema | undefined) {
  const stored = await ctx.db.project.findUnique({ where: { id }, select: { issueSchema: true } })
  await ctx.db.project.updateMany({ where: { id }, data: { issueSchema: schema ?? Prisma.DbNull } })
  const after = namesIn(schema)
  const changes = valueChanges(
    'issueSchema',
    namesIn(IssueSchema.safeParse(stored?.issueSchema).data),
    after,
  )
  await emit(ctx, 'issue_schema.changed', { customFields: after.customFields }, id, changes)
}
