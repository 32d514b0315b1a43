// Adds up the moves in the issues' history, so that a day shows what was true then.
import {
  addDays,
  daysBetween,
  type Day,
  type Score,
  type TrendFlow,
  type Trends,
} from '@drydock/contracts'
import type { Context } from '../../../platform/context.ts'
import { sumBySeverity, type TrendScope } from './scope.ts'

/** A number of issues that went from one state to another in one step. */
interface Move {
  /** Counted from 1; 0 is all the time before the period. */
  step: number
  isFirst: boolean
  oldResolution: string | null
  oldScore: Score | null
  resolution: string | null
  score: Score | null
  count: number
}

/** `bounds` has the first day of each step, and the day after the last. */
const readMoves = (ctx: Context, { moves, calendar }: TrendScope, bounds: Day[]) => ctx.sql.query<
  Move[]
>`
  SELECT
    greatest(width_bucket(i."notBefore", ${bounds}::date[]), least(
      width_bucket(i."notAfter", ${bounds}::date[]),
      width_bucket(i.at, ARRAY(SELECT unnest(${bounds}::date[])::timestamp AT TIME ZONE ${calendar.timezone}::text))
    )) AS step,
    i."isFirst", i."oldResolution", i."oldScore", i.resolution, i.score, sum(i.count)::int AS count
  FROM ${moves} GROUP BY 1, 2, 3, 4, 5, 6`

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
  const stepDays = stepFor(daysBetween(scope.from, scope.to) + 1)
  // Steps are counted back from the last day, so that only the first can be short.
  const steps: { from: Day; to: Day }[] = []
  for (let to = scope.to; to >= scope.from; to = addDays(to, -stepDays))
    steps.unshift({ from: addDays(to, -Math.min(stepDays - 1, daysBetween(scope.from, to))), to })

  const bounds = [...steps.map(({ from }) => from), addDays(scope.to, 1)]
  const moves = await readMoves(ctx, scope, bounds)
  const between = (first: number, last: number) =>
    moves.filter(({ step }) => step >= first && step <= last)
  const points = steps.map((days, index) => ({
    ...days,
    ...flowOf(between(index + 1, index + 1)),
    open: openAfter(between(0, index + 1)),
  }))
  return { stepDays, points, totals: flowOf(between(1, steps.length)) }
}
