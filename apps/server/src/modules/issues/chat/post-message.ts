import { splitAtMentions, type MessageCreate } from '@drydock/contracts'
import { holdIssue, type IssueScope } from '../../../access/scopes.ts'
import type { Context, UserActor } from '../../../platform/context.ts'
import { conflict, forbidden } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { newId } from '../../../platform/ids.ts'
import { listParticipants } from './participants.ts'
import { lockMessage } from './read-messages.ts'
import { requireChatFits } from './room.ts'

/** Only readers of the message can be mentioned, so that nobody else is notified of it. */
async function mentionedIn(ctx: Context, issue: IssueScope, text: string, internal: boolean) {
  if (!text.includes('@')) return []
  const readers = (await listParticipants(ctx, issue)).filter(
    ({ seesInternal }) => seesInternal || !internal,
  )
  const named = splitAtMentions(
    text,
    readers.map(({ userLogin }) => userLogin),
  )
    .filter((_, index) => index % 2 === 1)
    .map((mention) => mention.slice(1).toLowerCase())
  return readers
    .filter(({ userLogin }) => named.includes(userLogin.toLowerCase()))
    .map(({ id }) => id)
}

/** Stores a message, once however often it is sent with the same id. Returns that id. */
export async function postMessage(
  ctx: Context<UserActor>,
  issue: IssueScope,
  { id = newId(ctx.clock.now()), parentID, text, internal: wantsInternal = false }: MessageCreate,
): Promise<string> {
  if (wantsInternal && !issue.project.can.viewInternal)
    throw forbidden("Only the project's owner and editors can write internal notes.")
  const { draft } = await holdIssue(ctx, issue)
  // The thread's first message is locked before a reply in it, as deleting that message does.
  const { parentId: rootId } =
    (parentID &&
      (await ctx.db.message.findUnique({ where: { id: parentID, issueId: issue.id } }))) ||
    {}
  const root = rootId ? await lockMessage(ctx, issue, rootId) : undefined
  const parent = parentID ? await lockMessage(ctx, issue, parentID) : undefined
  const thread = root ?? parent
  const internal = wantsInternal || draft || parent?.internal === true
  const mentions = await mentionedIn(ctx, issue, text, internal)

  const identity = { id, issueId: issue.id, authorId: ctx.actor.id, text }
  const { count } = await ctx.db.message.createMany({
    data: { ...identity, parentId: thread?.id, internal, mentions, created: ctx.clock.now() },
    skipDuplicates: true,
  })
  if (count > 0) {
    await requireChatFits(ctx, issue.id)
    const details = { issueId: issue.id, messageId: id, internal, mentionedIds: mentions }
    await emit(ctx, 'message.created', details, issue.project.id)
  } else if ((await ctx.db.message.count({ where: identity })) === 0) {
    throw conflict('Another message has this id.')
  }
  return id
}
