export { refreshStatistics } from './statistics.ts'
export { indexText } from './text-index.ts'
