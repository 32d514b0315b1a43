export { refreshStatistics, vacuumEmbedded } from './statistics.ts'
