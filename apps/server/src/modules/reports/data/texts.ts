import type { ReportTexts } from '@drydock/contracts'
import { maskCredentials } from '@drydock/contracts/masking'
import type { Context, Services } from '../../../platform/context.ts'
import { emit } from '../../../platform/events.ts'

export const NO_TEXTS: ReportTexts = { executiveSummary: '', methodology: '', limitations: '' }

export const readReportTexts = async ({ db }: Services, projectId: string): Promise<ReportTexts> =>
  (await db.reportTexts.findUnique({ where: { projectId }, omit: { projectId: true } })) ?? NO_TEXTS

export const maskTexts = (texts: ReportTexts): ReportTexts => ({
  executiveSummary: maskCredentials(texts.executiveSummary),
  methodology: maskCredentials(texts.methodology),
  limitations: maskCredentials(texts.limitations),
})

export async function writeReportTexts(
  ctx: Context,
  projectId: string,
  texts: Partial<ReportTexts>,
) {
  await ctx.db.reportTexts.createMany({ data: { projectId }, skipDuplicates: true })
  await ctx.db.reportTexts.updateMany({ where: { projectId }, data: texts })
  await emit(ctx, 'report.texts_changed', { fields: Object.keys(texts) }, projectId)
}
