import { FormData } from 'undici'
import { z } from 'zod'
import type { JiraClient } from './client.ts'
import { emptyIfRefused, orMissing } from './failure.ts'
import { quoted, runJql, TASK_FIELDS } from './jql.ts'
import { JiraText, NumericId, Task } from './replies.ts'

/** The property that says which export made a task. Unlike a label, it needs no place on a screen. */
const MARK = 'drydock'
const Mark = z.object({ value: z.object({ exportRecordID: z.string() }).partial() })

export const createTask = (jira: JiraClient, fields: object, exportRecordID: string) =>
  jira.call(z.object({ id: NumericId, key: JiraText }), '/issue', {
    method: 'POST',
    body: { fields, properties: [{ key: MARK, value: { exportRecordID } }] },
  })

/** Reads a task, with the time of its last status change. */
export const getTask = (jira: JiraClient, idOrKey: string) =>
  orMissing(
    jira.call(Task, `/issue/${idOrKey}`, { query: { fields: TASK_FIELDS, expand: 'changelog' } }),
  )

/**
 * Reads tasks through a search. The search may lag behind, and Jira may refuse all of it if one
 * task is gone.
 */
export const getTasks = (jira: JiraClient, ids: string[]) =>
  runJql(jira, `id in (${ids.join(', ')})`).catch(emptyIfRefused)

interface LostExport {
  exportRecordID: string
  projectKey: string
  withinMinutes: number
  /** Tasks that are known to be of other exports. */
  otherTaskIds: Set<string | null>
}

/** Looks for the task of an export whose reply was lost. Properties cannot be searched, so each is read. */
export async function findCreatedTask(jira: JiraClient, lost: LostExport) {
  const recent = await runJql(
    jira,
    `project = ${quoted(lost.projectKey)} AND creator = currentUser() AND created >= "-${lost.withinMinutes}m" ORDER BY created ASC`,
  )
  for (const task of recent.filter(({ id }) => !lost.otherTaskIds.has(id))) {
    const mark = await orMissing(jira.call(Mark, `/issue/${task.id}/properties/${MARK}`))
    if (mark?.value.exportRecordID === lost.exportRecordID) return task
  }
  return undefined
}

const Attachments = z.array(z.object({ filename: z.string() }))

export async function listAttachmentNames(jira: JiraClient, taskId: string) {
  const { fields } = await jira.call(
    z.object({ fields: z.object({ attachment: Attachments.default([]) }).optional() }),
    `/issue/${taskId}`,
    { query: { fields: 'attachment' } },
  )
  return fields?.attachment.map(({ filename }) => filename) ?? []
}

export async function attachFile(jira: JiraClient, taskId: string, name: string, content: Blob) {
  const body = new FormData()
  body.set('file', content, name)
  await jira.call(Attachments, `/issue/${taskId}/attachments`, { method: 'POST', body })
}
