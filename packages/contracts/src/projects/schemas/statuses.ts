import { z } from 'zod'

export const Resolution = z.enum(['fixed', 'dismissed'])
export type Resolution = z.output<typeof Resolution>

export const Status = z
  .object({
    name: z.string(),
    displayName: z.string(),
    color: z.string(),
    icon: z.string(),
    listOrder: z.int(),
    system: z.boolean(),
    syncing: z.enum(['IN', 'OUT', 'NO']),
    resolution: Resolution.nullable().describe('An issue is completed while its status has one'),
  })
  .meta({ id: 'Status' })
export type Status = z.output<typeof Status>

export const NEW_ISSUE = 'new_issue'
export const RETEST_REQUIRED = 'retest_required'
export const FIX_CONFIRMED = 'fix_confirmed'
export const FIX_UNCONFIRMED = 'fix_unconfirmed'

export const SYSTEM_STATUSES: Status[] = [
  {
    name: NEW_ISSUE,
    displayName: 'New issue',
    color: '#4c6ef5',
    icon: 'circle-dot',
    listOrder: 0,
    system: true,
    syncing: 'IN',
    resolution: null,
  },
  {
    name: RETEST_REQUIRED,
    displayName: 'Retest required',
    color: '#ae3ec9',
    icon: 'refresh',
    listOrder: 1,
    system: true,
    syncing: 'OUT',
    resolution: null,
  },
  {
    name: FIX_CONFIRMED,
    displayName: 'Fix confirmed',
    color: '#2f9e44',
    icon: 'circle-check',
    listOrder: 2,
    system: true,
    syncing: 'IN',
    resolution: 'fixed',
  },
  {
    name: FIX_UNCONFIRMED,
    displayName: 'Fix unconfirmed',
    color: '#e8590c',
    icon: 'circle-x',
    listOrder: 3,
    system: true,
    syncing: 'IN',
    resolution: null,
  },
]
