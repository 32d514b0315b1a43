import { Id } from '@drydock/contracts'
import { z } from 'zod'
import { emit } from '../../../../platform/events.ts'
import {
  BATCH_MESSAGES,
  ControlMessage,
  controlAction,
  type Action,
} from '../../transport/index.ts'
import { lockShares, type Link } from '../link.ts'

const FlowAction = z.discriminatedUnion('kind', [
  ...ControlMessage.options,
  z.object({ kind: z.literal('release'), issueID: Id }),
])

/** `release` says that the sender has deleted a finding. This side keeps it, as its own. */
export const flowAction: Action<z.output<typeof FlowAction>, Link> = {
  payload: FlowAction,
  batch: BATCH_MESSAGES,
  async apply(ctx, link, payloads) {
    const wireIds: string[] = []
    for (const payload of payloads) {
      if (payload.kind === 'release') wireIds.push(payload.issueID)
      else await controlAction.apply(ctx, link, [payload])
    }
    const issueIds = [...(await lockShares(ctx, link, wireIds)).values()]
      .filter(({ connectionId, ended }) => connectionId === link.id && !ended)
      .map(({ issueId }) => issueId)
    if (issueIds.length === 0) return
    await ctx.db.sharedIssue.updateMany({
      where: { issueId: { in: issueIds } },
      data: { ended: true },
    })
    await emit(ctx, 'connection.issues_released', { issueIds }, link.projectId)
  },
}
