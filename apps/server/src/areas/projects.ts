import { projectHandlers } from '../modules/projects/index.ts'
import { statusHandlers } from '../modules/statuses/index.ts'
import type { Area } from './area.ts'

export const projects = {
  handlers: { ...projectHandlers, ...statusHandlers },
  jobs: [],
} satisfies Area
