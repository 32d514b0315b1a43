import type { IssueSchema } from '@drydock/contracts'
import { Prisma } from '../../../generated/client.ts'
import type { Context } from '../../../platform/context.ts'
import { emit } from '../../../platform/events.ts'

export async function storeSchema(ctx: Context, id: string, schema: IssueSchema | undefined) {
  await ctx.db.project.updateMany({ where: { id }, data: { issueSchema: schema ?? Prisma.DbNull } })
  const customFields = schema?.additionalFieldsSettings.map(({ name }) => name) ?? []
  await emit(ctx, 'issue_schema.changed', { customFields }, id)
}
