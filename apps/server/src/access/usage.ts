import type { Feature } from '@drydock/contracts'
import type { Services } from '../platform/context.ts'
import { readCalendar } from '../platform/settings.ts'

/** As `YYYY-MM`, in the instance's time zone. */
export const currentMonth = async (services: Services) =>
  (await readCalendar(services)).today.slice(0, 'YYYY-MM'.length)

/**
 * How much of each counted feature is in use. A limit is enforced by adding its count here and
 * calling `requireRoom`; the License page then shows it too.
 */
export const USAGE = {
  seats: ({ db }) => db.user.count({ where: { state: 'ACTIVE', isBot: false, deleted: null } }),
  projects: ({ db }) => db.project.count(),
  checklists: ({ db }) => db.checklist.count(),
  applications: (services) => services.extensions.countAppConnections(services),
  botUsers: ({ db }) => db.user.count({ where: { isBot: true, deleted: null } }),
  async issueSchema(ctx) {
    const [row] = await ctx.sql.query<{ count: number }[]>`
      SELECT count(*)::int AS count FROM projects WHERE jsonb_typeof("issueSchema") <> 'null'`
    return row?.count ?? 0
  },
  async reportGenerators(services) {
    const where = { month: await currentMonth(services) }
    return (await services.db.reportCount.findUnique({ where }))?.count ?? 0
  },
} satisfies Partial<Record<Feature, (services: Services) => Promise<number>>>

export type CountedFeature = keyof typeof USAGE
