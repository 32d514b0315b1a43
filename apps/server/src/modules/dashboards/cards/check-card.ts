import {
  CARD_GROUP_FIELDS,
  cardFilter,
  customFieldOf,
  filterLayers,
  GLOBAL_CARD_TYPES,
  isLongField,
  parseFilterText,
  phrase,
  SYSTEM_STATUSES,
  type CardDraft,
  type CardQuery,
  type CardType,
  type Checklist,
  type IssueFilter,
  type Phrase,
} from '@drydock/contracts'
import type { ProjectScope } from '../../../access/scopes.ts'
import { visibleProjects } from '../../../access/visibility.ts'
import type { Context } from '../../../platform/context.ts'
import { invalidField } from '../../../platform/errors.ts'
import type { GroupBy } from '../../issues/core/index.ts'
import { readVisibleCustomFields } from '../../issues/custom-fields/index.ts'
import { readChecklists } from '../../projects/checklists/index.ts'

const NEEDED: Record<CardType, (keyof CardQuery)[]> = {
  counter: [],
  ab: ['subQuery'],
  pie_chart: ['groupBy'],
  table: ['groupBy', 'columnsBy'],
  checklist_status: ['checklistId'],
}

export function filterOf(text: string, field = 'query.query'): IssueFilter {
  const result = parseFilterText(text)
  if ('problem' in result) throw invalidField(field, 'The filter is not valid: {problem}', result)
  if (result.filter.draft) throw invalidField(field, 'A card cannot count drafts.')
  return result.filter
}

export function groupByOf(grouping = ''): GroupBy {
  const customField = customFieldOf(grouping)
  if (customField !== undefined) return { customField }
  const field = CARD_GROUP_FIELDS.find((known) => known === grouping)
  if (!field)
    throw invalidField('query.groupBy', 'A card cannot count by "{grouping}".', { grouping })
  return field
}

/** Refuses a card that is malformed, and drops what its type does not use. */
export function wellFormed(
  { cardType, query }: CardDraft,
  project: ProjectScope | undefined,
): CardDraft {
  if (!project && !GLOBAL_CARD_TYPES.includes(cardType)) {
    throw invalidField(
      'cardType',
      'The cross-project dashboard has only counters and a-of-b counters.',
    )
  }
  const missing = NEEDED[cardType].find((field) => query[field] === undefined)
  if (missing)
    throw invalidField(`query.${missing}`, 'This type of card needs {missing}.', { missing })

  const kept: CardQuery = {
    query: query.query,
    ...Object.fromEntries(NEEDED[cardType].map((field) => [field, query[field]])),
  }
  filterOf(kept.query)
  filterOf(kept.subQuery ?? '', 'query.subQuery')
  for (const grouping of [kept.groupBy, kept.columnsBy])
    if (grouping !== undefined) groupByOf(grouping)
  if (kept.groupBy && kept.groupBy === kept.columnsBy)
    throw invalidField('query.columnsBy', 'Rows and columns need different fields.')
  // The narrowest list that it opens must be a valid filter as well.
  filterOf(cardFilter(kept, { subQuery: true }))
  return { cardType, query: kept }
}

/** The statuses, fields and checklists that exist now. A card may name one that was deleted. */
export interface CardReferences {
  statuses: Set<string>
  customFields: Set<string>
  checklists: Checklist[]
}

/** The statuses and custom fields that a card names. */
function namedBy({ query }: CardDraft) {
  const filters = filterLayers(filterOf(cardFilter(query, { subQuery: true })))
  const filtered = filters.flatMap((filter) => filter.customFields?.map(([name]) => name) ?? [])
  const grouped = [query.groupBy, query.columnsBy].flatMap(
    (grouping) => customFieldOf(grouping ?? '') ?? [],
  )
  return {
    statuses: filters.flatMap((filter) => filter.status ?? []),
    fields: [...filtered, ...grouped],
  }
}

const isSystemStatus = (name: string) => SYSTEM_STATUSES.some((status) => status.name === name)

/** Reads only the kinds that these cards name. */
export async function readCardReferences(
  ctx: Context,
  project: ProjectScope | undefined,
  cards: CardDraft[],
): Promise<CardReferences> {
  const projects = { ...visibleProjects(ctx.actor), id: project?.id }
  const named = cards.map(namedBy)
  const statuses = named.every((card) => card.statuses.every(isSystemStatus))
    ? []
    : await ctx.db.status.groupBy({ by: 'name', where: { project: projects } })
  const customFields = named.some(({ fields }) => fields.length > 0)
    ? await readVisibleCustomFields(ctx, project?.id)
    : []
  return {
    statuses: new Set([...SYSTEM_STATUSES, ...statuses].map(({ name }) => name)),
    customFields: new Set(
      customFields.filter(({ type }) => !isLongField(type)).map(({ name }) => name),
    ),
    checklists:
      project && cards.some(({ query }) => query.checklistId)
        ? await readChecklists(ctx, project)
        : [],
  }
}

/** Why a card cannot be counted, if it cannot. */
export function problemOf(
  card: CardDraft,
  { statuses, customFields, checklists }: CardReferences,
): Phrase | undefined {
  const { query } = card
  const named = namedBy(card)
  const status = named.statuses.find((name) => !statuses.has(name))
  if (status !== undefined) return phrase('The status "{name}" does not exist.', { name: status })

  const field = named.fields.find((name) => !customFields.has(name))
  if (field !== undefined)
    return phrase('The custom field "{name}" does not exist.', { name: field })

  return query.checklistId && !checklists.some(({ id }) => id === query.checklistId)
    ? phrase('The checklist does not exist.')
    : undefined
}
