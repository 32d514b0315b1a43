import type { Project } from '@drydock/contracts'
import { Suspense, useState } from 'react'
import { lazyComponent } from '../../../lib/lazy-component.ts'
import { useAddressQuery } from '../../../lib/use-address-query.ts'
import { useFileDrop } from './use-file-drop.ts'
import { useUploads } from './use-uploads.ts'

const ImportDialog = lazyComponent(
  async () => (await import('./dialog/ImportDialog.tsx')).ImportDialog,
)

/** The import dialog of a project. It also opens when a file is dragged over the page. */
export function useScanImport(project: Project) {
  const [isOpened, setOpened] = useState(false)
  const { query, change } = useAddressQuery()
  const isLinked = query.has('import') && project.can.writeIssues
  const queue = useUploads(project.id)
  const isDragging = useFileDrop(project.can.writeIssues, addFiles)

  function addFiles(files: File[]) {
    setOpened(true)
    queue.add(files)
  }

  function close() {
    if (queue.isImporting) return
    setOpened(false)
    if (isLinked) change({ import: null }, { replace: true })
    queue.remove(queue.uploads.map(({ id }) => id))
  }

  return {
    open: () => setOpened(true),
    dialog: (isOpened || isLinked || isDragging) && (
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
