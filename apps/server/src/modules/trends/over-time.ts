// Adds up the moves in the issues' history, so that a day shows what was true then.
import {
  addDays,
  daysBetween,
  type Day,
  type Score,
  type TrendFlow,
  type Trends,
} from '@drydock/contracts'
import type { Context } from '../../platform/context.ts'
import { sql } from '../../platform/database/sql.ts'
import { daySql, sumBySeverity, type TrendScope } from './scope.ts'

/** A number of issues that went from one state to another on one day. */
interface Move {
  day: Day
  isFirst: boolean
  oldResolution: string | null
  oldScore: Score | null
  resolution: string | null
  score: Score | null
  count: number
}

/** Days before the period are lumped together as the day before it. */
const readMoves = ({ db }: Context, { moves, calendar, from, to }: TrendScope) => db.$queryRaw<
  Move[]
>`
  SELECT day::text, "isFirst", "oldResolution", "oldScore", resolution, score, count FROM (
    SELECT greatest(${from}::date - 1, i."notBefore", least(i."notAfter", ${daySql(sql`i.at`, calendar)})) AS day,
      i."isFirst", i."oldResolution", i."oldScore", i.resolution, i.score, sum(i.count)::int AS count
    FROM ${moves} GROUP BY 1, 2, 3, 4, 5, 6
  ) daily WHERE day <= ${to}::date`

function flowOf(moves: Move[]): TrendFlow {
  const count = (matches: (move: Move) => boolean) =>
    moves.filter(matches).reduce((sum, move) => sum + move.count, 0)
  return {
    opened: count(({ isFirst }) => isFirst),
    reopened: count(
      ({ oldResolution, resolution }) => oldResolution !== null && resolution === null,
    ),
    fixed: count(
      ({ oldResolution, resolution }) => oldResolution === null && resolution === 'fixed',
    ),
    dismissed: count(
      ({ oldResolution, resolution }) => oldResolution === null && resolution === 'dismissed',
    ),
  }
}

function openAfter(moves: Move[]) {
  const arrivals = moves.filter(({ resolution }) => resolution === null)
  const departures = moves.filter(
    ({ isFirst, oldResolution }) => !isFirst && oldResolution === null,
  )
  return sumBySeverity([
    ...arrivals,
    ...departures.map(({ oldScore, count }) => ({ score: oldScore, count: -count })),
  ])
}

function stepFor(days: number): number {
  if (days <= 45) return 1
  return days <= 400 ? 7 : 30
}

export async function overTime(
  ctx: Context,
  scope: TrendScope,
): Promise<Pick<Trends, 'stepDays' | 'points' | 'totals'>> {
  const moves = await readMoves(ctx, scope)
  const between = (from: Day, to: Day) => moves.filter(({ day }) => day >= from && day <= to)
  const stepDays = stepFor(daysBetween(scope.from, scope.to) + 1)

  // Steps are counted back from the last day, so that only the first can be short.
  const points: Trends['points'] = []
  for (let to = scope.to; to >= scope.from; to = addDays(to, -stepDays)) {
    const from = addDays(to, -Math.min(stepDays - 1, daysBetween(scope.from, to)))
    points.unshift({ from, to, ...flowOf(between(from, to)), open: openAfter(between('', to)) })
  }
  return { stepDays, points, totals: flowOf(between(scope.from, scope.to)) }
}
