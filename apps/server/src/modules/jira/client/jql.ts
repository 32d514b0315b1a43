import { z } from 'zod'
import type { JiraClient } from './client.ts'
import { MAX_PAGES } from './paging.ts'
import { Task } from './replies.ts'

export const TASK_FIELDS = 'summary,status,updated'

export const quoted = (value: string) => `"${value.replace(/["\\]/g, '\\$&')}"`

const Found = z.object({
  issues: z.array(Task),
  total: z.int().optional(),
  nextPageToken: z.string().nullish(),
})

/** Cloud pages by token, and Data Center by position. */
export async function runJql(jira: JiraClient, jql: string, limit = Infinity): Promise<Task[]> {
  const tasks: Task[] = []
  let nextPageToken: string | undefined
  for (let page = 0; page < MAX_PAGES && tasks.length < limit; page++) {
    const common = { jql, fields: TASK_FIELDS, maxResults: Math.min(limit, 100) }
    const found = jira.isCloud
      ? await jira.call(Found, '/search/jql', { query: { ...common, nextPageToken } })
      : await jira.call(Found, '/search', { query: { ...common, startAt: tasks.length } })
    tasks.push(...found.issues)
    nextPageToken = found.nextPageToken ?? undefined
    const hasMore = jira.isCloud
      ? nextPageToken !== undefined
      : found.issues.length > 0 && tasks.length < (found.total ?? 0)
    if (!hasMore) break
  }
  return tasks.slice(0, limit)
}
