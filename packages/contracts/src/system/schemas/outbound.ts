import { z } from 'zod'
import { Instant } from '../../common.ts'

export const OutboundState = z
  .object({
    hold: z
      .object({ since: Instant, backupTime: Instant.describe('When the restored backup was made') })
      .nullable()
      .describe('Null while mail, Jira and connections work as usual'),
  })
  .meta({ id: 'OutboundState' })
export type OutboundState = z.output<typeof OutboundState>
