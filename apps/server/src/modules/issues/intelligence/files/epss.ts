// FIRST's daily scores. The first line may be a comment with their date.
import { feedContentOf, cveAt, malformed, type FeedFile } from './model.ts'
import { readTable, rowNumbered } from './table.ts'

export function epssOfCsv(text: string): FeedFile {
  const [comment = ''] = /^"?#.*/.exec(text) ?? []
  const date = /score_date:([\d:T.+Z-]+)/.exec(comment)?.[1]
  if (date !== undefined && Number.isNaN(Date.parse(date))) throw malformed('score_date')

  const scores = new Map<string, { score: number }>()
  const firstRow = comment ? 2 : 1
  for (const [index, { cve, epss }] of readTable(text.slice(comment.length)).entries()) {
    const score = epss ? Number(epss.replace(',', '.')) : NaN
    if (!(score >= 0 && score <= 1)) throw malformed(rowNumbered(index + firstRow))
    scores.set(cveAt(cve, rowNumbered(index + firstRow)), { score })
  }
  return { kind: 'epss', date, isProvablyWhole: false, ...feedContentOf(scores) }
}
