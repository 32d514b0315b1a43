import { z } from 'zod'
import type { JiraClient } from './client.ts'
import { orMissing } from './failure.ts'
import { readAllPages } from './paging.ts'
import { INTERNAL_NOTE, RemoteComment } from './replies.ts'

const WITH_PROPERTIES = { expand: 'properties' }

export const listComments = (jira: JiraClient, taskId: string) =>
  readAllPages(jira, RemoteComment, `/issue/${taskId}/comment`, {
    query: { orderBy: 'created', ...WITH_PROPERTIES },
  })

export const getComment = (jira: JiraClient, taskId: string, id: string) =>
  orMissing(jira.call(RemoteComment, `/issue/${taskId}/comment/${id}`, { query: WITH_PROPERTIES }))

/**
 * Every comment is marked internal. Only a service desk uses the mark, but any task may be moved to
 * one.
 */
const asInternalNote = (body: string) => ({ body, properties: [INTERNAL_NOTE] })

export const postComment = (jira: JiraClient, taskId: string, body: string) =>
  jira.call(RemoteComment, `/issue/${taskId}/comment`, {
    method: 'POST',
    body: asInternalNote(body),
  })

export const putComment = (jira: JiraClient, taskId: string, id: string, body: string) =>
  jira.call(RemoteComment, `/issue/${taskId}/comment/${id}`, {
    method: 'PUT',
    body: asInternalNote(body),
  })

export const deleteComment = (jira: JiraClient, taskId: string, id: string) =>
  orMissing(jira.call(z.null(), `/issue/${taskId}/comment/${id}`, { method: 'DELETE' }))
