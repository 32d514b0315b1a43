import type { Area } from './area.ts'

export const reports = {
  handlers: {},
  jobs: [],
} satisfies Area
