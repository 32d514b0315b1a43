// The filter of the list that each number on a card opens. The server counts with these same filters.
import { NONE } from '../rules/fields.ts'
import type { CardQuery } from './schemas/cards.ts'

const CUSTOM_PREFIX = 'customFields:'

/** The name of the custom field in a `groupBy` or `columnsBy`, if it is one. */
export const customFieldOf = (grouping: string) =>
  grouping.startsWith(CUSTOM_PREFIX) ? grouping.slice(CUSTOM_PREFIX.length) : undefined

export const customGrouping = (name: string) => CUSTOM_PREFIX + name

/** The issues that match both filters. Where both name a field, the first one's values move into `within`. */
export function bothFilters(first: string, second: string): string {
  const [kept, added] = [new URLSearchParams(first), new URLSearchParams(second)]
  if (![...added.keys()].some((field) => kept.has(field)))
    return String(new URLSearchParams([...kept, ...added]))

  const isSetAside = ([field]: [string, string]) => added.has(field) || field === 'within'
  const setAside = String(new URLSearchParams([...kept].filter(isSetAside)))
  const ownWithin = added.get('within')
  added.set('within', ownWithin ? bothFilters(ownWithin, setAside) : setAside)
  return String(new URLSearchParams([...[...kept].filter((entry) => !isSetAside(entry)), ...added]))
}

export interface CardPart {
  /** The A of an a-of-b card. */
  subQuery?: boolean
  /** A slice of a pie, or a row of a table. */
  groupingValue?: string | undefined
  columnValue?: string | undefined
}

const valueFilter = (grouping: string, value: string) =>
  String(
    new URLSearchParams({
      [customFieldOf(grouping) === undefined ? grouping : 'customFields']: value || NONE,
    }),
  )

export function cardFilter(
  { query, subQuery, groupBy, columnsBy }: CardQuery,
  part: CardPart = {},
): string {
  const narrowings = [
    part.subQuery && subQuery,
    groupBy && part.groupingValue !== undefined && valueFilter(groupBy, part.groupingValue),
    columnsBy && part.columnValue !== undefined && valueFilter(columnsBy, part.columnValue),
  ]
  return narrowings.filter((filter) => typeof filter === 'string').reduce(bothFilters, query)
}
