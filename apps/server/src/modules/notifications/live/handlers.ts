import type { SomeHandlers } from '../../../access/handlers.ts'
import { AppError } from '../../../platform/errors.ts'
import { openStream } from './stream.ts'

export const liveHandlers = {
  async streamEvents(ctx, { request }) {
    if (!request.headers.accept?.includes('text/event-stream'))
      throw new AppError(406, 'not_acceptable', 'Send the header Accept: text/event-stream.')
    return openStream(ctx)
  },
} satisfies SomeHandlers
