import { SYSTEM_STATUSES } from '@drydock/contracts'
import type { SomeHandlers } from '../../../access/handlers.ts'
import type { StatusTemplate } from '../../../generated/client.ts'
import type { Context } from '../../../platform/context.ts'
import { takeLock } from '../../../platform/database/sql.ts'
import { conflict, notFound } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { requireExpected } from '../../../platform/expected.ts'
import { checkChange, newStatus, withAuthor, withAuthors } from './rules.ts'
import { valueChanges } from '../../../platform/audit/index.ts'

const listTemplates = ({ db }: Context) =>
  db.statusTemplate.findMany({ orderBy: [{ listOrder: 'asc' }, { name: 'asc' }] })

async function lockTemplates(ctx: Context): Promise<StatusTemplate[]> {
  await takeLock(ctx, 'status templates')
  return listTemplates(ctx)
}

function findTemplate(templates: StatusTemplate[], idOrName: string): StatusTemplate {
  const template = templates.find(
    ({ id, name }) => id === idOrName.toLowerCase() || name === idOrName,
  )
  if (template) return template
  if (SYSTEM_STATUSES.some(({ name }) => name === idOrName))
    throw conflict('A system status is the same in every new project.')
  throw notFound('There is no such default status.')
}

const asStatus = (template: StatusTemplate) => ({ ...template, system: false })

export const statusTemplateHandlers = {
  listStatusTemplates: async (ctx) => withAuthors(ctx, (await listTemplates(ctx)).map(asStatus)),

  async createStatusTemplate(ctx, { body }) {
    const data = newStatus(ctx, body, [...SYSTEM_STATUSES, ...(await lockTemplates(ctx))])
    const template = await ctx.db.statusTemplate.create({ data })
    await emit(ctx, 'status_template.created', { name: template.name })
    return withAuthor(ctx, asStatus(template))
  },

  async updateStatusTemplate(ctx, { params, body: { expected, ...body } }) {
    const templates = await lockTemplates(ctx)
    const template = findTemplate(templates, params.templateID)
    requireExpected(expected, template)
    const displaced = checkChange(template, body, [...templates, ...SYSTEM_STATUSES])
    if (displaced)
      await ctx.db.statusTemplate.updateMany({
        where: { name: displaced.name },
        data: { listOrder: template.listOrder },
      })
    const changed = await ctx.db.statusTemplate.update({ where: { id: template.id }, data: body })
    const details = { name: template.name, fields: Object.keys(body) }
    await emit(
      ctx,
      'status_template.changed',
      details,
      null,
      valueChanges('status', template, changed),
    )
    return withAuthor(ctx, asStatus(changed))
  },

  async deleteStatusTemplate(ctx, { params }) {
    const { id, name } = findTemplate(await lockTemplates(ctx), params.templateID)
    await ctx.db.statusTemplate.delete({ where: { id } })
    await emit(ctx, 'status_template.deleted', { name })
  },
} satisfies SomeHandlers
