import { lazyComponent } from '../../../lib/lazy-component.ts'

export const ReportDialog = lazyComponent(
  async () => (await import('./ReportDialog.tsx')).ReportDialog,
)
