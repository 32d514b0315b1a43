import type { Project } from '@drydock/contracts'
import { useState } from 'react'
import { ImportDialog } from './ImportDialog.tsx'
import { useFileDrop } from './use-file-drop.ts'
import { useUploads } from './use-uploads.ts'

/** The import dialog of a project. It also opens when a file is dragged over the page. */
export function useScanImport(project: Project) {
  const [opened, setOpened] = useState(false)
  const { uploads, add, clear, isBusy } = useUploads(project.id)
  const isDragging = useFileDrop(project.can.writeIssues, importFiles)

  function importFiles(files: File[]) {
    setOpened(true)
    add(files)
  }

  function close() {
    if (isBusy) return
    setOpened(false)
    clear()
  }

  return {
    open: () => setOpened(true),
    dialog: (opened || isDragging) && (
      <ImportDialog
        uploads={uploads}
        isBusy={isBusy}
        isDragging={isDragging}
        onFiles={importFiles}
        onClose={close}
      />
    ),
  }
}
