import { z } from 'zod'
import type { JiraClient } from './client.ts'

/** The names under which Cloud and Data Center give the list of a page. */
const LISTS = ['values', 'issueTypes', 'createMetaIssueType', 'fields', 'results', 'comments']

/** Stops the paging if a server never reports its last page. */
export const MAX_PAGES = 200

const pageOf = <Item>(item: z.ZodType<Item>) =>
  z
    .looseObject({})
    .transform((page): unknown => ({
      ...page,
      items: LISTS.map((name) => page[name]).find(Array.isArray),
    }))
    .pipe(
      z.object({ items: z.array(item), total: z.int().optional(), isLast: z.boolean().optional() }),
    )

/** Reads a list that is paged by `startAt`. Pages may be shorter than was asked for. */
export async function readAllPages<Item>(
  jira: JiraClient,
  item: z.ZodType<Item>,
  path: string,
  request: Parameters<JiraClient['call']>[2] = {},
): Promise<Item[]> {
  const schema = pageOf(item)
  const all: Item[] = []
  for (let page = 0; page < MAX_PAGES; page++) {
    const query = { ...request.query, startAt: all.length, maxResults: 100 }
    const { items, total = 0, isLast } = await jira.call(schema, path, { ...request, query })
    all.push(...items)
    if (items.length === 0 || (isLast ?? all.length >= total)) break
  }
  return all
}
