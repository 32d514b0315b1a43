export { globalSlaDays, readSlaLayers, slaLayersOf } from './settings.ts'
