import type { CustomField, SlaDays, Status } from '@drydock/contracts'
import type { Services } from '../../../platform/context.ts'
import { readCalendar, type Calendar } from '../../../platform/settings.ts'
import { readCustomFields } from '../../custom-fields/index.ts'
import { readSlaLayers } from '../../sla/index.ts'
import { listStatuses } from '../../statuses/index.ts'

/** All that the outcome of an edit depends on, beyond the issue itself. */
export interface ProjectRules extends Calendar {
  statuses: Status[]
  slaLayers: SlaDays[]
  customFields: CustomField[]
}

export async function readProjectRules(
  services: Services,
  projectId: string,
): Promise<ProjectRules> {
  return {
    ...(await readCalendar(services)),
    statuses: await listStatuses(services, projectId),
    slaLayers: await readSlaLayers(services, projectId),
    customFields: await readCustomFields(services, { id: projectId }),
  }
}
