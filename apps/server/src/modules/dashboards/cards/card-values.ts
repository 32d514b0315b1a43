import {
  cardFilter,
  inEnglish,
  type CardDraft,
  type CardValue,
  type DraftCard,
} from '@drydock/contracts'
import type { ProjectScope } from '../../../access/scopes.ts'
import { distinct } from '../../../platform/collections.ts'
import type { Context } from '../../../platform/context.ts'
import {
  countEach,
  countPairs,
  readTallies,
  readQueryContext,
  valuesOf,
  type QueryContext,
} from '../../issues/core/index.ts'
import { filterOf, groupByOf, problemOf, readCardReferences } from './check-card.ts'

const MAX_GROUPS = 50
const MAX_COLUMNS = 12

type Groups = Omit<CardValue, 'query'>
type ResultOf = Awaited<ReturnType<typeof readTallies>>

/** The tallies of a chart or table, and how its groups follow from their results. */
function planGroups(queryContext: QueryContext, { query }: CardDraft) {
  const filter = filterOf(query.query)
  function axisOf(grouping: string | undefined, limit: number) {
    if (!grouping) return undefined
    const field = groupByOf(grouping)
    return { field, limit, tally: valuesOf(queryContext, filter, field, limit + 1) }
  }
  const rowAxis = axisOf(query.groupBy, MAX_GROUPS)
  const columnAxis = axisOf(query.columnsBy, MAX_COLUMNS)

  async function finish(resultOf: ResultOf): Promise<Groups> {
    const [row, column] = [rowAxis, columnAxis].map((axis) => {
      if (!axis) return undefined
      const all = resultOf(axis.tally)
      const groups = all.slice(0, axis.limit)
      const values = groups.map(({ value }) => value)
      return { field: axis.field, groups, values, truncated: all.length > axis.limit }
    })
    if (!row) return {}
    if (!column) return { groups: row.groups, truncated: row.truncated }

    const pairs = countPairs(queryContext, filter, { row, column })
    const cells = (await readTallies(queryContext, [pairs]))(pairs)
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

  return { tallies: [rowAxis, columnAxis].flatMap((axis) => axis?.tally ?? []), finish }
}

/** Gives each card its value for this caller. All but the cells of tables are read together. */
export async function withValues<Card extends CardDraft>(
  ctx: Context,
  project: ProjectScope | undefined,
  cards: Card[],
): Promise<(Card & DraftCard)[]> {
  const references = await readCardReferences(ctx, project, cards)
  const problems = new Map(cards.map((card) => [card, problemOf(card, references)]))
  const counting = cards.filter((card) => !problems.get(card) && !card.query.checklistId)
  const filters = distinct(
    counting.flatMap(({ query }) => [query.query, cardFilter(query, { subQuery: true })]),
  )
  const queryContext = await readQueryContext(ctx, project?.id)
  const totals = countEach(
    queryContext,
    filters.map((text) => filterOf(text)),
  )
  const plans = new Map(counting.map((card) => [card, planGroups(queryContext, card)]))
  const groupTallies = [...plans.values()].flatMap(({ tallies }) => tallies)
  const resultOf = await readTallies(queryContext, [...totals, ...groupTallies])
  const counts = totals.flatMap(resultOf)
  const countOf = (filter: string) => counts[filters.indexOf(filter)] ?? 0

  async function valueOf(card: Card): Promise<CardValue> {
    const { query } = card
    const checklist = references.checklists.find(({ id }) => id === query.checklistId)
    if (checklist) return { query: checklist.progress.total, subQuery: checklist.progress.done }
    const subQuery =
      query.subQuery === undefined ? undefined : countOf(cardFilter(query, { subQuery: true }))
    return { query: countOf(query.query), subQuery, ...(await plans.get(card)?.finish(resultOf)) }
  }

  const valued: (Card & DraftCard)[] = []
  for (const card of cards) {
    const problem = problems.get(card) ?? null
    valued.push({
      ...card,
      problem: problem && inEnglish(problem),
      problemPhrase: problem,
      value: problem ? null : await valueOf(card),
    })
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
