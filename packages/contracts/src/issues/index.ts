import { issueOperations } from './operations/issues.ts'

export * from './schemas/assets.ts'
export * from './schemas/filters.ts'
export * from './schemas/issues.ts'

export const issuesArea = {
  ...issueOperations,
}
