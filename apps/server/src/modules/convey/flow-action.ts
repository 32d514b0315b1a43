import { z } from 'zod'
import { tooLarge } from '../../platform/errors.ts'
import type { Action } from './action.ts'

export const LineAction = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('introduce'), organisation: z.string().max(512) }),
  z.object({ kind: z.literal('skip'), reason: z.literal('too_large').optional() }),
])

/** Messages about the line itself, which every connection carries. */
export const lineAction: Action<z.output<typeof LineAction>> = {
  payload: LineAction,
  async apply({ db }, { id }, [payload]) {
    if (payload?.kind === 'introduce')
      await db.connection.update({
        where: { id },
        data: { peerName: payload.organisation || null },
      })
    else if (payload?.reason) throw tooLarge('This change is too large to travel.')
  },
}
