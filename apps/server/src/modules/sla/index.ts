export { globalSlaDays, readSlaLayers } from './settings.ts'
