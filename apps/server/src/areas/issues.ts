import { issueHandlers } from '../modules/issues/index.ts'
import type { Area } from './area.ts'

export const issues = {
  handlers: { ...issueHandlers },
  jobs: [],
} satisfies Area
