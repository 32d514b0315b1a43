import { z } from 'zod'
import { Id, Instant, Phrase } from '../../common.ts'
import { LIMITS } from '../../limits.ts'

export const FailedJob = z
  .object({
    id: Id.describe('The jobId of its lines in the log'),
    name: z.string(),
    eventType: z.string().nullable().describe('What set it off; null for a schedule'),
    projectName: z.string().nullable(),
    created: Instant,
    attempts: z.int(),
    nextAttempt: Instant.nullable().describe('Null once it has been given up'),
    error: z.string(),
    errorPhrase: Phrase,
  })
  .meta({ id: 'FailedJob' })
export type FailedJob = z.output<typeof FailedJob>

export const ChosenFailures = z.strictObject({
  ids: z.array(Id).max(LIMITS.pageSize).optional().describe('Left out: all of them'),
})

export const FailureCount = z.object({ count: z.int().describe('How many it applied to') })
