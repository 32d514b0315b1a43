import { addDays, dayOf } from '@drydock/contracts'
import type { SomeHandlers } from '../access/handlers.ts'
import { readProject } from '../modules/projects/core/index.ts'
import { webShop } from './projects/web-shop.ts'
import { seedProject } from './seed-project.ts'

export const sampleProjectHandlers = {
  /** The caller plays every part, and today, so that no account is made and the audit log is true. */
  async createSampleProject(ctx) {
    const today = dayOf(ctx.clock.now())
    const projectId = await seedProject(() => ctx, {
      ...webShop,
      name: `Sample: ${webShop.name}`,
      team: {},
      group: undefined,
      delivery: undefined,
      findings: webShop.findings.map((finding) => ({
        ...finding,
        assigned: false,
        // A server may have no font to draw it with.
        picture: undefined,
        // Nobody reviews their own text.
        steps: finding.steps?.filter((step) => !('review' in step)),
        discoveredAt: addDays(today, -finding.daysAgo),
      })),
    })
    return readProject(ctx, projectId)
  },
} satisfies SomeHandlers
