import type { Message } from '@drydock/contracts'
import type { SomeHandlers } from '../../../access/handlers.ts'
import { holdIssue, type IssueScope } from '../../../access/scopes.ts'
import { conflict, forbidden } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { storeFile } from '../files/index.ts'
import { listParticipants } from './participants.ts'
import { postMessage } from './post-message.ts'
import { lockMessage, readMessage, readThreads } from './read-messages.ts'

const detailsOf = (issue: IssueScope, { id, internal }: Message) => ({
  issueId: issue.id,
  messageId: id,
  internal,
})

export const chatHandlers = {
  listMessages: (ctx, { issue }) => readThreads(ctx, issue),

  listParticipants: (ctx, { issue }) => listParticipants(ctx, issue),

  createMessage: async (ctx, { issue, body }) =>
    readMessage(ctx, issue, await postMessage(ctx, issue, body)),

  async deleteMessage(ctx, { issue, params }) {
    const message = await lockMessage(ctx, issue, params.messageID)
    if (!message.can.delete) throw forbidden('Only its author or an admin can delete a message.')
    await ctx.db.message.delete({ where: { id: message.id } })
    const details = { ...detailsOf(issue, message), sourceType: message.sourceType }
    await emit(ctx, 'message.deleted', details, issue.project.id)
  },

  async addMessageFile(ctx, { issue, params, file, body }) {
    await holdIssue(ctx, issue)
    const message = await lockMessage(ctx, issue, params.messageID)
    if (message.authorID !== ctx.actor.id)
      throw forbidden('Only its author can put a file on a message.')
    const place = { projectId: issue.project.id, issueId: issue.id, messageId: message.id }
    if (message.file) {
      const isRetry = (await ctx.db.file.count({ where: { ...place, sha256: file.sha256 } })) > 0
      if (isRetry) return message
      throw conflict('This message has a file already. Send another message for the next one.')
    }
    const { id: fileId } = await storeFile(ctx, place, file, body.filename)
    await emit(ctx, 'message.file_added', { ...detailsOf(issue, message), fileId }, place.projectId)
    return readMessage(ctx, issue, message.id)
  },
} satisfies SomeHandlers
