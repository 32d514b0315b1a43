// The state of the navigation's second level: pinned or not, and how wide.
import { useLocalStorage } from '@mantine/hooks'
import { useEffect, useRef, useState } from 'react'

export const WIDTH = { min: 200, initial: 260, max: 480 }
const HIDE_AFTER_MS = 180

const withinLimits = (width: number) =>
  Math.round(Math.min(WIDTH.max, Math.max(WIDTH.min, width || WIDTH.initial)))

export function useSecondLevelWidth() {
  const [width, setWidth] = useLocalStorage({
    key: 'navigationWidth',
    defaultValue: WIDTH.initial,
    getInitialValueInEffect: false,
  })
  return [withinLimits(width), (next: number) => setWidth(withinLimits(next))] as const
}

/** Entering a section pins its second level. Unpinned, it shows while the pointer or focus is near. */
export function usePinning(section: string | undefined) {
  const [unpinnedSection, setUnpinnedSection] = useState<string>()
  if (unpinnedSection !== undefined && unpinnedSection !== section) setUnpinnedSection(undefined)

  const [isNear, setIsNear] = useState(false)
  const leaving = useRef<number>(undefined)
  useEffect(() => () => clearTimeout(leaving.current), [])

  function approach() {
    clearTimeout(leaving.current)
    setIsNear(true)
  }

  function leave() {
    clearTimeout(leaving.current)
    leaving.current = window.setTimeout(() => setIsNear(false), HIDE_AFTER_MS)
  }

  const isPinned = unpinnedSection === undefined

  function togglePin() {
    setUnpinnedSection(isPinned ? section : undefined)
    setIsNear(false)
  }

  return {
    isPinned,
    isShown: isPinned || isNear,
    togglePin,
    nearness: { onPointerEnter: approach, onPointerLeave: leave, onFocus: approach, onBlur: leave },
  }
}
