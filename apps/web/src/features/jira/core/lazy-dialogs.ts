import { lazyComponent } from '../../../lib/lazy-component.ts'

export const ExportDialog = lazyComponent(
  async () => (await import('./export/ExportDialog.tsx')).ExportDialog,
)

export const LinkDialog = lazyComponent(
  async () => (await import('./tasks/LinkDialog.tsx')).LinkDialog,
)
