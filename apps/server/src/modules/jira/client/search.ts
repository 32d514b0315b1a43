import { JiraTaskKey, untranslated, type JiraChoice, type JiraSearchType } from '@drydock/contracts'
import { z } from 'zod'
import type { JiraClient } from './client.ts'
import { emptyIfRefused } from './failure.ts'
import { quoted, runJql } from './jql.ts'
import { listIssueTypes, userOf } from './meta.ts'
import { readAllPages } from './paging.ts'
import { Named } from './replies.ts'
import { getTask } from './tasks.ts'

const MAX_FOUND = 20

/** Jira indexes words only, and reads punctuation and capital AND, OR and NOT as operators. */
function summaryClauses(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu)
  if (!words) return []
  const phrase = words.join(' ')
  // A prefix alone would miss a whole word, which is indexed by its stem.
  return [`(summary ~ ${quoted(phrase)} OR summary ~ ${quoted(`${phrase}*`)})`]
}

function searchProject(jira: JiraClient, projectKey: string, clauses: string[]) {
  const jql = [`project = ${quoted(projectKey)}`, ...clauses].join(' AND ')
  return runJql(jira, untranslated(`${jql} ORDER BY updated DESC`), MAX_FOUND)
}

async function findByKey(jira: JiraClient, projectKey: string, text: string) {
  const key = JiraTaskKey.safeParse(text.toUpperCase()).data
  const task = key ? await getTask(jira, key) : undefined
  return task?.key.startsWith(`${projectKey}-`) ? [task] : undefined
}

export const findTasks = async (jira: JiraClient, projectKey: string, text: string) =>
  (await findByKey(jira, projectKey, text)) ??
  (await searchProject(jira, projectKey, summaryClauses(text)))

type Finder = (jira: JiraClient, projectKey: string, text: string) => Promise<JiraChoice[]>

const findUsers: Finder = (jira, project, text) =>
  jira.call(z.array(userOf(jira)), '/user/assignable/search', {
    query: { project, [jira.isCloud ? 'query' : 'username']: text, maxResults: MAX_FOUND },
  })

const findEpics: Finder = async (jira, projectKey, text) => {
  const typeIds = (await listIssueTypes(jira, projectKey))
    .filter(({ name, hierarchyLevel }) => hierarchyLevel === 1 || name === 'Epic')
    .map(({ id }) => id)
  const isEpic = `issuetype in (${typeIds.join(', ') || quoted('Epic')})`
  const epics =
    (await findByKey(jira, projectKey, text)) ??
    (await searchProject(jira, projectKey, [isEpic, ...summaryClauses(text)]))
  return epics.map(({ key, summary }) => ({ id: key, name: `${key} ${summary}` }))
}

const findSprints: Finder = async (jira, projectKeyOrId, text) => {
  const api = 'agile/1.0'
  const Board = Named.extend({ type: z.string() })
  const boards = await readAllPages(jira, Board, '/board', { api, query: { projectKeyOrId } })
  const sprints = new Map<string, JiraChoice>()
  for (const { id } of boards.filter(({ type }) => type !== 'kanban')) {
    const request = { api, query: { state: 'active,future' } } as const
    // The board of a team-managed project does not say whether it has sprints.
    const found = await readAllPages(jira, Named, `/board/${id}/sprint`, request).catch(
      emptyIfRefused,
    )
    for (const sprint of found) sprints.set(sprint.id, sprint)
  }
  return [...sprints.values()].filter(({ name }) => name.toLowerCase().includes(text.toLowerCase()))
}

export const findValues: Record<JiraSearchType, Finder> = {
  SEARCH_USER: findUsers,
  SEARCH_EPIC: findEpics,
  SEARCH_SPRINT: findSprints,
}
