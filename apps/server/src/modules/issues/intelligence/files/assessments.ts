// CISA's assessments ("Vulnrichment"): CVE records, of which some hold its SSVC decision points.
import { z } from 'zod'
import { feedContentOf, cveAt, FeedError, type FeedFile } from './model.ts'

const Instant = z.coerce.date().optional().catch(undefined)

const Metric = z.object({
  other: z.object({
    type: z.literal('ssvc'),
    content: z.object({ timestamp: Instant, options: z.array(z.record(z.string(), z.unknown())) }),
  }),
})

export const CveRecord = z.object({
  cveMetadata: z.object({ cveId: z.unknown(), dateUpdated: Instant }),
  containers: z.object({
    adp: z.array(z.object({ metrics: z.array(z.unknown()).default([]) })).default([]),
  }),
})
export type CveRecord = z.output<typeof CveRecord>

function assessmentOf({ cveMetadata, containers }: CveRecord) {
  const metrics = containers.adp.flatMap((container) => container.metrics)
  for (const metric of metrics) {
    const content = Metric.safeParse(metric).data?.other.content
    const answers = new Map(
      content?.options
        .flatMap((option) => Object.entries(option))
        .map(([question, answer]) => [question.toLowerCase(), String(answer).toLowerCase()]),
    )
    const [automatable, impact] = [answers.get('automatable'), answers.get('technical impact')]
    if (!['yes', 'no'].includes(automatable ?? '') || !['total', 'partial'].includes(impact ?? ''))
      continue
    const assessed = (content?.timestamp ?? cveMetadata.dateUpdated)?.toISOString()
    return { isAutomatable: automatable === 'yes', isTotal: impact === 'total', assessed }
  }
  return undefined
}

type Named = { name: string; record: CveRecord }

export async function assessmentsOf(
  records: AsyncIterable<Named> | Iterable<Named>,
): Promise<FeedFile> {
  const rows = new Map<string, object>()
  let date: string | undefined
  for await (const { name, record } of records) {
    const assessment = assessmentOf(record)
    if (!assessment) continue
    rows.set(cveAt(record.cveMetadata.cveId, name), assessment)
    if ((assessment.assessed ?? '') > (date ?? '')) date = assessment.assessed
  }
  if (rows.size === 0) throw new FeedError('No CVE record in the file has an assessment by CISA.')
  return { kind: 'assessments', date, isProvablyWhole: true, ...feedContentOf(rows) }
}
