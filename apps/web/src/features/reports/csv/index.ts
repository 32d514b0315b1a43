import { lazyComponent } from '../../../lib/lazy-component.ts'

export const ExportDialog = lazyComponent(
  async () => (await import('./ExportDialog.tsx')).ExportDialog,
)
