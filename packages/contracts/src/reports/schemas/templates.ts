import { z } from 'zod'
import { Id, Instant } from '../../common.ts'

/** Stands wherever a template's id does. */
export const BUILT_IN_TEMPLATE = 'built-in'

export const TemplateId = z.union([z.literal(BUILT_IN_TEMPLATE), Id], 'Value is not a valid id')

export const ReportTemplate = z
  .object({
    uuid: Id,
    templateId: Id.describe('The same as uuid'),
    fileName: z.string(),
    size: z.int().describe('In bytes'),
    created: Instant,
  })
  .meta({ id: 'ReportTemplate' })
export type ReportTemplate = z.output<typeof ReportTemplate>
