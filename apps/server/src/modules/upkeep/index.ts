export { refreshStatistics } from './statistics.ts'
