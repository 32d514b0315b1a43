import { sampleProjectHandlers } from '../demo/index.ts'
import { checklistHandlers } from '../modules/checklists/index.ts'
import { slaHandlers } from '../modules/deadlines/index.ts'
import { libraryHandlers } from '../modules/library/index.ts'
import { projectGroupHandlers } from '../modules/project-groups/index.ts'
import { projectHandlers } from '../modules/projects/index.ts'
import { statusHandlers, statusTemplateHandlers } from '../modules/statuses/index.ts'
import { teamHandlers } from '../modules/teams/index.ts'
import type { Area } from './area.ts'

export const projects = {
  handlers: {
    ...projectHandlers,
    ...projectGroupHandlers,
    ...teamHandlers,
    ...statusHandlers,
    ...statusTemplateHandlers,
    ...slaHandlers,
    ...checklistHandlers,
    ...libraryHandlers,
    ...sampleProjectHandlers,
  },
  jobs: [],
} satisfies Area
