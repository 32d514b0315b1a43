import type { Area } from './area.ts'

export const connections = {
  handlers: {},
  jobs: [],
} satisfies Area
