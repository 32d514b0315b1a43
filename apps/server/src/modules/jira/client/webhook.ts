import { z } from 'zod'
import { Changes, isMove, NumericId, RemoteComment, Task } from './replies.ts'

export interface WebhookEvent {
  taskId: string
  task?: Task | undefined
  isTaskDeleted?: boolean
  comment?: RemoteComment | undefined
  commentDeletedAt?: Date | undefined
}

const Envelope = z.object({
  webhookEvent: z.string(),
  timestamp: z.int().min(0).max(1e13).catch(0),
  issue: z.looseObject({ id: NumericId }).nullish(),
  changelog: Changes.optional().catch(undefined),
  comment: RemoteComment.optional().catch(undefined),
})

/** What an event says about a task. Undefined for an event of any other kind. */
export function readWebhook(body: unknown): WebhookEvent | undefined {
  const { data } = Envelope.safeParse(body)
  if (!data) return undefined
  const { webhookEvent, timestamp, issue, changelog, comment } = data
  // The comment events of Data Center come without their task.
  const taskId = issue?.id ?? /\/issue\/(\d+)\/comment\//.exec(comment?.self ?? '')?.[1]
  if (!taskId) return undefined

  switch (webhookEvent) {
    case 'jira:issue_updated': {
      const task = Task.safeParse(issue).data
      const movedAt = changelog && isMove(changelog) ? task?.updated : undefined
      return { taskId, comment, task: task && { ...task, movedAt } }
    }
    case 'jira:issue_deleted':
      return { taskId, isTaskDeleted: true }
    case 'comment_created':
    case 'comment_updated':
      return { taskId, comment }
    case 'comment_deleted':
      return { taskId, comment, commentDeletedAt: new Date(timestamp) }
    default:
      return undefined
  }
}
