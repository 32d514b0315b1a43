import { z } from 'zod'
import { tooLarge } from '../../../platform/errors.ts'
import type { Action } from './action.ts'

export const ControlMessage = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('introduce'), organisation: z.string().max(512) }),
  z.object({ kind: z.literal('skip'), reason: z.literal('too_large').optional() }),
])

/** Messages about the connection itself. Both kinds of connection carry them. */
export const controlAction: Action<z.output<typeof ControlMessage>> = {
  payload: ControlMessage,
  async apply({ db }, { id }, [payload]) {
    if (payload?.kind === 'introduce')
      await db.connection.update({
        where: { id },
        data: { peerName: payload.organisation || null },
      })
    else if (payload?.reason) throw tooLarge('This change is too large to travel.')
  },
}
