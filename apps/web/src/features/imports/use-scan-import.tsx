import type { Project } from '@drydock/contracts'
import { lazy, Suspense, useState } from 'react'
import { useFileDrop } from './use-file-drop.ts'
import { useUploads } from './use-uploads.ts'

const ImportDialog = lazy(async () => ({
  default: (await import('./dialog/ImportDialog.tsx')).ImportDialog,
}))

/** The import dialog of a project. It also opens when a file is dragged over the page. */
export function useScanImport(project: Project) {
  const [opened, setOpened] = useState(false)
  const queue = useUploads(project.id)
  const isDragging = useFileDrop(project.can.writeIssues, addFiles)

  function addFiles(files: File[]) {
    setOpened(true)
    queue.add(files)
  }

  function close() {
    if (queue.isImporting) return
    setOpened(false)
    queue.remove(queue.uploads.map(({ id }) => id))
  }

  return {
    open: () => setOpened(true),
    dialog: (opened || isDragging) && (
      <Suspense>
        <ImportDialog
          queue={queue}
          projectId={project.id}
          isDragging={isDragging}
          onFiles={addFiles}
          onClose={close}
        />
      </Suspense>
    ),
  }
}
