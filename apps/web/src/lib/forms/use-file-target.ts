import type { ClipboardEvent, DragEvent } from 'react'

/** The props by which an element takes files that are pasted into it or dropped on it. */
export function useFileTarget(onFiles: (files: File[]) => void) {
  function take(event: ClipboardEvent | DragEvent, { files }: DataTransfer) {
    if (files.length === 0 || event.defaultPrevented) return
    event.preventDefault()
    onFiles([...files])
  }
  return {
    onDragOver(event: DragEvent) {
      if (event.dataTransfer.types.includes('Files')) event.preventDefault()
    },
    onDrop: (event: DragEvent) => take(event, event.dataTransfer),
    onPaste(event: ClipboardEvent) {
      // Office programs put a picture of the copied text beside the text itself.
      const { types } = event.clipboardData
      const isDocumentText = types.includes('text/plain') && types.includes('text/html')
      if (!isDocumentText) take(event, event.clipboardData)
    },
  }
}
