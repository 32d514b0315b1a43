import { lazy } from 'react'

export const ExportDialog = lazy(async () => ({
  default: (await import('./export/ExportDialog.tsx')).ExportDialog,
}))

export const LinkDialog = lazy(async () => ({
  default: (await import('./tasks/LinkDialog.tsx')).LinkDialog,
}))
