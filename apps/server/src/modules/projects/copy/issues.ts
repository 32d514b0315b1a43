import { lockProject } from '../../../access/scopes.ts'
import { groupBy, pick } from '../../../platform/collections.ts'
import type { Context } from '../../../platform/context.ts'
import {
  batchesByBytes,
  continueNumbers,
  createIssues,
  followsIssue,
  loadOccurrences,
  loadTexts,
  lockIssues,
  measureIssues,
  scanColumnsOf,
  type IssueRow,
  type IssueText,
  type NewIssue,
  type NewOccurrence,
} from '../../issues/core/index.ts'
import { planCopies } from '../../issues/files/index.ts'
import { ISSUES, OCCURRENCES } from '../../issues/relation/index.ts'
import type { Ends } from './ends.ts'

/** With these, the new project's first scan finds the draft, and makes no second issue. */
const KEPT_OF_PLACE = [
  'source',
  'format',
  'tool',
  'target',
  'ruleId',
  'fingerprint',
  'traits',
  'key',
  'needs',
  'finding',
  'firstSeen',
  'lastSeen',
] as const

/** By issue, and with no clock. */
async function openPlacesOf(ctx: Context, ids: string[]) {
  const found = await ctx.sql.query<{ id: string; evidence: string }[]>`
    SELECT id, evidence FROM ${OCCURRENCES} o
    WHERE "issueId" = ANY(${ids}::uuid[]) AND state = 'open' AND evidence IS NOT NULL`
  const evidenceOf = new Map(found.map(({ id, evidence }) => [id, evidence]))
  const rowsOf = groupBy(
    (await loadOccurrences(ctx, ids)).filter(followsIssue),
    ({ issueId }) => issueId,
  )
  return (issueId: string) =>
    (rowsOf.get(issueId) ?? []).map((row): NewOccurrence => ({
      ...pick(row, KEPT_OF_PLACE),
      asset: { ...row.asset, evidence: evidenceOf.get(row.id) },
    }))
}

const draftOf = (
  row: IssueRow,
  { data, editedFields }: IssueText,
  relink: (text: string) => string,
): NewIssue => ({
  ...pick(row, ['name', 'tags', 'criticalityScore', 'probabilityScore', 'cvssScore', 'cvssVector']),
  totalScore: row.givenScore,
  draft: true,
  previous: row,
  editedFields,
  data: Object.fromEntries(
    Object.entries(data).map(([name, value]) => [
      name,
      typeof value === 'string' ? relink(value) : value,
    ]),
  ),
  scan: { ...scanColumnsOf(row), decisionId: null },
})

async function copyBatch(ctx: Context, ids: string[], projectId: string) {
  const rows = await lockIssues(ctx, ids)
  const texts = await loadTexts(ctx, ids)
  const placesOf = await openPlacesOf(ctx, ids)
  const attachments = await ctx.db.file.findMany({
    where: { issueId: { in: ids }, messageId: null },
    select: { id: true, issueId: true },
    orderBy: { id: 'asc' },
  })
  const attachmentsOf = groupBy(attachments, ({ issueId }) => issueId)
  const copies = rows.flatMap((row) => {
    const text = texts.get(row.id)
    if (!text) return []
    const files = planCopies(
      ctx,
      (attachmentsOf.get(row.id) ?? []).map(({ id }) => id),
    )
    const draft = { ...draftOf(row, text, files.relink), occurrences: { add: placesOf(row.id) } }
    return { draft, files }
  })
  const copyIds = await createIssues(
    ctx,
    projectId,
    copies.map(({ draft }) => draft),
  )
  for (const [index, id] of copyIds.entries()) await copies[index]?.files.copyTo(id, projectId)
}

/** Returns how many they are. They keep their numbers, so that a `#12` in a text names no other issue. */
export async function copyOpenIssues(ctx: Context, { from, to }: Ends): Promise<number> {
  await lockProject(ctx, from)
  const open = await ctx.sql.query<{ id: string }[]>`
    SELECT id FROM ${ISSUES} i WHERE "projectId" = ${from}::uuid AND NOT draft AND resolution IS NULL ORDER BY id`
  if (open.length === 0) return 0
  const ids = open.map(({ id }) => id)
  for (const batch of batchesByBytes(ids, await measureIssues(ctx, ids, 'content')))
    await copyBatch(ctx, batch, to)
  await continueNumbers(ctx, { from, to })
  return ids.length
}
