import { z } from 'zod'
import type { JiraClient } from './client.ts'
import { orMissing } from './failure.ts'
import { readAllPages } from './paging.ts'
import { RemoteComment } from './replies.ts'

export const listComments = (jira: JiraClient, taskId: string) =>
  readAllPages(jira, RemoteComment, `/issue/${taskId}/comment`, { query: { orderBy: 'created' } })

export const getComment = (jira: JiraClient, taskId: string, id: string) =>
  orMissing(jira.call(RemoteComment, `/issue/${taskId}/comment/${id}`))

export const postComment = (jira: JiraClient, taskId: string, body: string) =>
  jira.call(RemoteComment, `/issue/${taskId}/comment`, { method: 'POST', body: { body } })

export const putComment = (jira: JiraClient, taskId: string, id: string, body: string) =>
  jira.call(RemoteComment, `/issue/${taskId}/comment/${id}`, { method: 'PUT', body: { body } })

export const deleteComment = (jira: JiraClient, taskId: string, id: string) =>
  orMissing(jira.call(z.null(), `/issue/${taskId}/comment/${id}`, { method: 'DELETE' }))
