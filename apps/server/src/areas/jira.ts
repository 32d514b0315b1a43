import type { Area } from './area.ts'

export const jira = {
  handlers: {},
  jobs: [],
} satisfies Area
