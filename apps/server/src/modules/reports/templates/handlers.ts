import { readFile } from 'node:fs/promises'
import {
  BUILT_IN_TEMPLATE,
  untranslated,
  type FileReply,
  type ReportTemplate,
} from '@drydock/contracts'
import type { SomeHandlers } from '../../../access/handlers.ts'
import { mayBeStaff } from '../../../access/policy.ts'
import type { ReportTemplate as TemplateRow } from '../../../generated/client.ts'
import type { Context } from '../../../platform/context.ts'
import { streamBytes } from '../../../platform/database/read-bytes.ts'
import { downloadName } from '../../../platform/download-name.ts'
import { emit } from '../../../platform/events.ts'
import { builtInTemplate, checkTemplate, WORD_TYPE } from '../render/index.ts'
import { findTemplate, templateRow } from './load-template.ts'

const present = ({
  id,
  fileName,
  size,
  created,
}: Omit<TemplateRow, 'content'>): ReportTemplate => ({
  uuid: id,
  templateId: id,
  fileName,
  size,
  created: created.toISOString(),
})

async function templateFile(ctx: Context, id: string): Promise<FileReply> {
  if (id === BUILT_IN_TEMPLATE)
    return {
      name: untranslated('Drydock report template.docx'),
      type: WORD_TYPE,
      content: await builtInTemplate(),
    }
  const { fileName, size } = await findTemplate(ctx, id)
  return { name: fileName, type: WORD_TYPE, ...(await streamBytes(ctx, templateRow(id), size)) }
}

export const reportTemplateHandlers = {
  async listReportTemplates({ db, actor }) {
    // A template may be named after another client.
    if (!mayBeStaff(actor)) return []
    const templates = await db.reportTemplate.findMany({
      omit: { content: true },
      orderBy: [{ created: 'desc' }, { id: 'desc' }],
    })
    return templates.map(present)
  },

  uploadReportTemplate: {
    async outsideTransaction(ctx, { file }) {
      const content = await readFile(file.path)
      await checkTemplate(content)
      const fileName = `${downloadName(file.name.replace(/\.docx$/i, ''), '') || 'Template'}.docx`
      return ctx.transaction(async () => {
        const data = { fileName, content, size: file.size, created: ctx.clock.now() }
        const template = await ctx.db.reportTemplate.create({ data, omit: { content: true } })
        await emit(ctx, 'report_template.uploaded', { name: fileName })
        return present(template)
      })
    },
  },

  checkReportTemplate: (ctx, { params }) => templateFile(ctx, params.templateID),
  downloadReportTemplate: (ctx, { params }) => templateFile(ctx, params.templateID),

  async deleteReportTemplate(ctx, { params }) {
    const { id, fileName } = await findTemplate(ctx, params.templateID)
    await ctx.db.reportTemplate.deleteMany({ where: { id } })
    await emit(ctx, 'report_template.deleted', { name: fileName })
  },
} satisfies SomeHandlers
