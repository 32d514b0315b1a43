import { SLA_KEYS, slaDaysOf, type SlaConfig, type SlaDays, type SlaSave } from '@drydock/contracts'
import type { SomeHandlers } from '../../../access/handlers.ts'
import type { Context } from '../../../platform/context.ts'
import { takeLock } from '../../../platform/database/sql.ts'
import { emit } from '../../../platform/events.ts'
import { requireExpected } from '../../../platform/expected.ts'
import { globalLevel, projectLevel, type SlaLevel } from './levels.ts'
import { countOutdated, recalculateOutdated } from './outdated.ts'
import { valueChanges } from '../../../platform/audit/index.ts'

const INHERIT_ALL: SlaDays = Object.fromEntries(SLA_KEYS.map((key) => [key, null]))

const levelOf = (ctx: Context, projectId?: string) =>
  projectId ? projectLevel(ctx, projectId) : globalLevel(ctx)

const present = ({ projectId, own, inherited }: SlaLevel): SlaConfig => ({
  id: projectId ?? 'global',
  actual: { ...INHERIT_ALL, ...own },
  default: Object.fromEntries(SLA_KEYS.map((key) => [key, slaDaysOf(key, inherited)])),
})

async function preview(ctx: Context, change: SlaDays, projectId?: string) {
  const level = await levelOf(ctx, projectId)
  return { issues: await countOutdated(ctx, await level.layersWith({ ...level.own, ...change })) }
}

async function save(
  ctx: Context,
  { recalculateSLAForIssues, expected, ...change }: SlaSave,
  projectId?: string,
) {
  await takeLock(ctx, 'SLA days')
  const level = await levelOf(ctx, projectId)
  requireExpected(expected, present(level).actual)
  const days = { ...level.own, ...change }
  await level.store(days)
  const recalculated = recalculateSLAForIssues
    ? await recalculateOutdated(ctx, await level.layersWith(days))
    : 0
  const saved = present({ ...level, own: days })
  const changes = valueChanges('sla', { days: present(level).actual }, { days: saved.actual })
  await emit(ctx, 'sla.changed', { days, recalculated }, level.projectId, changes)
  return { ...saved, recalculated }
}

export const slaHandlers = {
  getGlobalSla: async (ctx) => present(await globalLevel(ctx)),
  setGlobalSla: (ctx, { body }) => save(ctx, body),
  previewGlobalSla: { outsideTransaction: (ctx, { body }) => preview(ctx, body) },
  resetGlobalSla: (ctx, { query }) => save(ctx, { ...INHERIT_ALL, ...query }),

  getProjectSla: async (ctx, { project }) => present(await projectLevel(ctx, project.id)),
  setProjectSla: (ctx, { project, body }) => save(ctx, body, project.id),
  previewProjectSla: {
    outsideTransaction: (ctx, { project, body }) => preview(ctx, body, project.id),
  },
  resetProjectSla: (ctx, { project, query }) => save(ctx, { ...INHERIT_ALL, ...query }, project.id),
} satisfies SomeHandlers
