import { z } from 'zod'

const Days = z
  .int()
  .min(-36_500)
  .max(36_500)
  .nullish()
  .describe('Null inherits; 0 or less means no deadline')

export const SlaSettings = z.object({
  SLADaysDefault: Days,
  SLADaysInfo: Days,
  SLADaysLow: Days,
  SLADaysMedium: Days,
  SLADaysHigh: Days,
  SLADaysCritical: Days,
})
