export { readScan } from './read-scan.ts'
export * from './types.ts'
