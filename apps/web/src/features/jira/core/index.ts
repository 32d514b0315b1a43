export { ExportButton } from './export/ExportButton.tsx'
export { JiraTasks } from './tasks/JiraTasks.tsx'
