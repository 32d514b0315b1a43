export { MOST_REQUESTS } from './finding-group.ts'
export { previewScan, type Preview } from './preview.ts'
export { readScan } from './read-scan.ts'
export * from './types.ts'
