export { refreshStatistics, vacuumEmbedded } from './statistics.ts'
export { indexText } from './text-index.ts'
