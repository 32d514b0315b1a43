import type { Services } from '../../../platform/context.ts'
import { notFound } from '../../../platform/errors.ts'

export async function loadTemplate({ db }: Services, id: string) {
  const template = await db.reportTemplate.findUnique({ where: { id } })
  if (!template) throw notFound('This report template does not exist.')
  return template
}
