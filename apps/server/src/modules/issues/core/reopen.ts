import { dayOf, NEW_ISSUE, untranslated } from '@drydock/contracts'
import { scheduled } from '../../../platform/jobs.ts'
import { readCalendar } from '../../../platform/settings.ts'
import { ISSUES } from '../relation/index.ts'
import { changeIssues } from './commands/change-issues.ts'

/** Ends accepted risks. Every time zone's day starts on a quarter of an hour. */
export const reopenDismissed = scheduled('reopen-dismissed', '*/15 * * * *', (ctx) =>
  ctx.transaction(async () => {
    const { today } = await readCalendar(ctx)
    const due = await ctx.sql.query<{ id: string; reopenOn: Date }[]>`
      SELECT id, "reopenOn" FROM ${ISSUES} issue WHERE "reopenOn" <= ${today}::date
      ORDER BY id FOR NO KEY UPDATE`
    const orders = due.map(({ id, reopenOn }) => ({
      id,
      edit: {
        status: NEW_ISSUE,
        comment: untranslated(`The acceptance ended on ${dayOf(reopenOn)}.`),
      },
    }))
    await changeIssues(ctx, orders)
  }),
)
