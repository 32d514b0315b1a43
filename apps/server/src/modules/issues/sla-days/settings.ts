import { SlaSettings, type SlaDays } from '@drydock/contracts'
import type { Services } from '../../../platform/context.ts'
import { storedSetting } from '../../../platform/settings.ts'

export const globalSlaDays = storedSetting('slaDays', SlaSettings)

/** The SLA days that apply in a project: its own, as they are stored, and then the global ones. */
export const slaLayersOf = (stored: unknown, global: SlaDays = {}): SlaDays[] => [
  SlaSettings.parse(stored),
  global,
]

export async function readSlaLayers(services: Services, projectId: string): Promise<SlaDays[]> {
  const project = await services.db.project.findUniqueOrThrow({
    where: { id: projectId },
    select: { slaDays: true },
  })
  return slaLayersOf(project.slaDays, await globalSlaDays.read(services))
}
