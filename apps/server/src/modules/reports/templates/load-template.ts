import type { Services } from '../../../platform/context.ts'
import { readBytes } from '../../../platform/database/read-bytes.ts'
import { sql } from '../../../platform/database/sql.ts'
import { notFound } from '../../../platform/errors.ts'

export const templateRow = (id: string) => sql`report_templates WHERE id = ${id}::uuid`

export async function findTemplate({ db }: Services, id: string) {
  const template = await db.reportTemplate.findUnique({ where: { id }, omit: { content: true } })
  if (!template) throw notFound('This report template does not exist.')
  return template
}

export const loadTemplate = async (services: Services, id: string) => ({
  ...(await findTemplate(services, id)),
  content: await readBytes(services, templateRow(id)),
})
