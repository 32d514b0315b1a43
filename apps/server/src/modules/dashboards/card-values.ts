import { cardFilter, type CardDraft, type CardValue, type DraftCard } from '@drydock/contracts'
import type { ProjectScope } from '../../access/scopes.ts'
import type { Context } from '../../platform/context.ts'
import {
  countEach,
  countPairs,
  issueSetFrom,
  readViewpoint,
  type Viewpoint,
} from '../issues/index.ts'
import { filterOf, groupByOf, problemOf, readReferents } from './check-card.ts'

const MAX_GROUPS = 50
const MAX_COLUMNS = 12

async function groupsOf(
  viewpoint: Viewpoint,
  { query }: CardDraft,
): Promise<Omit<CardValue, 'query'>> {
  if (!query.groupBy) return {}
  const filter = filterOf(query.query)
  const issues = await issueSetFrom(viewpoint, filter)
  async function commonest(grouping: string, limit: number) {
    const field = groupByOf(grouping)
    const all = await issues.group(field, { limit: limit + 1 })
    const groups = all.slice(0, limit)
    return {
      field,
      groups,
      values: groups.map(({ value }) => value),
      truncated: all.length > limit,
    }
  }

  const row = await commonest(query.groupBy, MAX_GROUPS)
  if (!query.columnsBy) return { groups: row.groups, truncated: row.truncated }
  const column = await commonest(query.columnsBy, MAX_COLUMNS)
  const cells = await countPairs(viewpoint, filter, { row, column })
  const cellsIn = (value: string) =>
    cells
      .filter((cell) => cell.row === value)
      .map((cell) => ({ value: cell.column, count: cell.count }))
  return {
    groups: row.groups.map((group) => ({ ...group, columns: cellsIn(group.value) })),
    columns: column.groups,
    truncated: row.truncated || column.truncated,
  }
}

/** Gives each card its value for this caller. All their totals come from one scan. */
export async function withValues<Card extends CardDraft>(
  ctx: Context,
  project: ProjectScope | undefined,
  cards: Card[],
): Promise<(Card & DraftCard)[]> {
  const referents = await readReferents(ctx, project, cards)
  const problems = new Map(cards.map((card) => [card, problemOf(card, referents)]))
  const counting = cards.filter((card) => !problems.get(card) && !card.query.checklistId)
  const filters = [
    ...new Set(
      counting.flatMap(({ query }) => [query.query, cardFilter(query, { subQuery: true })]),
    ),
  ]
  const viewpoint = await readViewpoint(ctx, project?.id)
  const counts = await countEach(
    viewpoint,
    filters.map((text) => filterOf(text)),
  )
  const countOf = (filter: string) => counts[filters.indexOf(filter)] ?? 0

  async function valueOf(card: Card): Promise<CardValue> {
    const { query } = card
    const checklist = referents.checklists.find(({ id }) => id === query.checklistId)
    if (checklist) return { query: checklist.progress.total, subQuery: checklist.progress.done }
    const subQuery =
      query.subQuery === undefined ? undefined : countOf(cardFilter(query, { subQuery: true }))
    return { query: countOf(query.query), subQuery, ...(await groupsOf(viewpoint, card)) }
  }

  const valued: (Card & DraftCard)[] = []
  for (const card of cards) {
    const problem = problems.get(card) ?? null
    valued.push({ ...card, problem, value: problem ? null : await valueOf(card) })
  }
  return valued
}

export async function withValue<Card extends CardDraft>(
  ctx: Context,
  project: ProjectScope | undefined,
  card: Card,
) {
  const [valued] = await withValues(ctx, project, [card])
  if (!valued) throw new Error('A card was lost while it was counted')
  return valued
}
