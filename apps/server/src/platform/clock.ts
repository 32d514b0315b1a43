/** The only source of the current time, so that tests and the demo can set it. */
export interface Clock {
  now(): Date
}

export const systemClock: Clock = { now: () => new Date() }

export const MINUTE = 60_000
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR

export const ago = (clock: Clock, milliseconds: number) =>
  new Date(clock.now().getTime() - milliseconds)

export const fromNow = (clock: Clock, milliseconds: number) => ago(clock, -milliseconds)
