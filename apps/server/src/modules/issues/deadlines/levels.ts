import { SlaSettings, type SlaDays } from '@drydock/contracts'
import type { Context } from '../../../platform/context.ts'
import { globalSlaDays, readSlaLayers } from '../sla-days/index.ts'
import type { LayersByProject } from './outdated.ts'

/** A place where SLA days are set: the whole instance, or one project. */
export interface SlaLevel {
  projectId: string | null
  own: SlaDays
  inherited: SlaDays[]
  store: (days: SlaDays) => Promise<unknown>
  /** What would apply in each affected project with these days here. */
  layersWith: (days: SlaDays) => Promise<LayersByProject>
}

export async function globalLevel(ctx: Context): Promise<SlaLevel> {
  return {
    projectId: null,
    own: (await globalSlaDays.read(ctx)) ?? {},
    inherited: [],
    store: (days) => globalSlaDays.write(ctx, days),
    async layersWith(days) {
      const projects = await ctx.db.project.findMany({ select: { id: true, slaDays: true } })
      return new Map(projects.map(({ id, slaDays }) => [id, [SlaSettings.parse(slaDays), days]]))
    },
  }
}

export async function projectLevel(ctx: Context, projectId: string): Promise<SlaLevel> {
  const [own = {}, ...inherited] = await readSlaLayers(ctx, projectId)
  return {
    projectId,
    own,
    inherited,
    store: (slaDays) => ctx.db.project.update({ where: { id: projectId }, data: { slaDays } }),
    layersWith: async (days) => new Map([[projectId, [days, ...inherited]]]),
  }
}
