import { addDays, type IssueFilter, type TrendPeriod, type Trends } from '@drydock/contracts'
import type { SomeHandlers } from '../../access/handlers.ts'
import type { Context } from '../../platform/context.ts'
import { invalidField } from '../../platform/errors.ts'
import { readCalendar } from '../../platform/settings.ts'
import { issueSet } from '../issues/index.ts'
import { overTime } from './over-time.ts'
import { ages, attention, fixes } from './standing.ts'

async function readTrends(
  ctx: Context,
  period: TrendPeriod,
  filter: IssueFilter,
  projectId?: string,
): Promise<Trends> {
  const calendar = await readCalendar(ctx)
  const { to = calendar.today, days } = period
  if (to > calendar.today) throw invalidField('to', 'The period cannot end in the future.')
  const { where } = await issueSet(ctx, filter, projectId)
  const scope = { where, calendar, from: addDays(to, 1 - days), to }
  return {
    from: scope.from,
    to,
    ...(await overTime(ctx, scope)),
    ...(await fixes(ctx, scope)),
    ages: await ages(ctx, scope),
    attention: await attention(ctx, scope),
  }
}

export const trendHandlers = {
  getTrends: (ctx, { query }) =>
    readTrends(ctx, query, { groups: query.groupID ? [query.groupID] : undefined }),
  getProjectTrends: (ctx, { project, query }) => readTrends(ctx, query, {}, project.id),
} satisfies SomeHandlers
