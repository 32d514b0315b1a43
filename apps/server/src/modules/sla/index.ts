export { readSlaLayers } from './settings.ts'
