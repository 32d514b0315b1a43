import { useWindowEvent } from '@mantine/hooks'
import { useState } from 'react'

const carriesFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') ?? false

/** Takes files dropped anywhere on the page. Returns whether some are being dragged over it. */
export function useFileDrop(enabled: boolean, onDrop: (files: File[]) => void): boolean {
  const [isOver, setIsOver] = useState(false)

  useWindowEvent('dragover', (event) => {
    if (!enabled || !carriesFiles(event)) return
    event.preventDefault()
    setIsOver(true)
  })
  useWindowEvent('dragleave', (event) => {
    // Null when the pointer leaves the window, rather than one element for another.
    if (event.relatedTarget === null) setIsOver(false)
  })
  useWindowEvent('drop', (event) => {
    setIsOver(false)
    if (!enabled || !carriesFiles(event) || event.defaultPrevented) return
    event.preventDefault()
    onDrop([...(event.dataTransfer?.files ?? [])])
  })

  return isOver
}
