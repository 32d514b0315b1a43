export { useScanImport } from './use-scan-import.tsx'
