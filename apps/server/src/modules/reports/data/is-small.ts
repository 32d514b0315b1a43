// Whether a report is so quickly written that it need not wait for a long one.
import type { ProjectScope } from '../../../access/scopes.ts'
import type { Context } from '../../../platform/context.ts'
import { chosenIssueSet, measureIssues } from '../../issues/core/index.ts'
import { ISSUES } from '../../issues/relation/index.ts'
import { listPictures } from './read-evidence.ts'
import type { ReportRequest } from './read-report.ts'

const MOST_ISSUES = 20
const MOST_TEXT_BYTES = 2 ** 19
const MOST_PICTURE_BYTES = 5 * 2 ** 20

const sumOf = (numbers: number[]) => numbers.reduce((sum, each) => sum + each, 0)

export async function isSmallReport(
  ctx: Context,
  project: ProjectScope,
  { status, filter, issueIds }: ReportRequest,
) {
  const { where } = await chosenIssueSet(ctx, { status, within: filter }, project.id, issueIds)
  const rows = await ctx.sql.query<{ id: string }[]>`
    SELECT id FROM ${ISSUES} i WHERE ${where} LIMIT ${MOST_ISSUES + 1}`
  if (rows.length > MOST_ISSUES) return false
  const ids = rows.map(({ id }) => id)
  const bytesOf = await measureIssues(ctx, ids, 'shownText')
  const pictures = await listPictures(ctx, ids)
  return (
    sumOf(ids.map(bytesOf)) <= MOST_TEXT_BYTES &&
    sumOf(pictures.map(({ size }) => size)) <= MOST_PICTURE_BYTES
  )
}
