import { reachOf, teamsSql, type Reach, type Team } from '../../../access/reach.ts'
import type { Context } from '../../../platform/context.ts'
import { PREPARED } from '../../../platform/database/prepared.ts'
import {
  CALENDAR_COLUMN,
  calendarOf,
  type Calendar,
  type WithCalendar,
} from '../../../platform/settings.ts'

/** What all the issue sets of one request have in common. */
export interface Viewpoint {
  ctx: Context
  projectId: string | undefined
  calendar: Calendar
  reach: Reach
}

export async function readViewpoint(ctx: Context, projectId?: string): Promise<Viewpoint> {
  const [row] = await ctx.sql.query<[WithCalendar & { teams: Team[] }]>`
    ${PREPARED} SELECT ${CALENDAR_COLUMN}, ${teamsSql(ctx.actor, projectId)} AS teams`
  const reach = reachOf(ctx.actor, row.teams, projectId)
  return { ctx, projectId, calendar: calendarOf(ctx, row), reach }
}
