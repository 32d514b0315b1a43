import {
  issueAccessOf,
  teamsSql,
  type IssueAccess,
  type Team,
} from '../../../../access/issue-access.ts'
import type { Context } from '../../../../platform/context.ts'
import { PREPARED } from '../../../../platform/database/prepared.ts'
import {
  CALENDAR_COLUMN,
  calendarOf,
  type Calendar,
  type WithCalendar,
} from '../../../../platform/settings.ts'

/** What all the issue sets of one request have in common. */
export interface QueryContext {
  ctx: Context
  projectId: string | undefined
  calendar: Calendar
  access: IssueAccess
}

export async function readQueryContext(ctx: Context, projectId?: string): Promise<QueryContext> {
  const [row] = await ctx.sql.query<[WithCalendar & { teams: Team[] }]>`
    ${PREPARED} SELECT ${CALENDAR_COLUMN}, ${teamsSql(ctx.actor, projectId)} AS teams`
  const access = issueAccessOf(ctx.actor, row.teams, projectId)
  return { ctx, projectId, calendar: calendarOf(ctx, row), access }
}
