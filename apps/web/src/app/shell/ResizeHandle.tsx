import { useDirection } from '@mantine/core'
import { useRef, type KeyboardEvent, type PointerEvent } from 'react'
import { t } from '../../lib/i18n/i18n.ts'
import classes from './Navigation.module.css'
import { WIDTH } from './second-level.ts'

const KEY_STEP = 20

interface ResizeHandleProps {
  width: number
  onResize: (width: number) => void
}

export function ResizeHandle({ width, onResize }: ResizeHandleProps) {
  const outwards = useDirection().dir === 'rtl' ? -1 : 1
  const grabbed = useRef({ x: 0, width })

  function grab(event: PointerEvent) {
    event.preventDefault()
    event.currentTarget.setPointerCapture(event.pointerId)
    grabbed.current = { x: event.clientX, width }
  }

  function drag({ currentTarget, pointerId, clientX }: PointerEvent) {
    if (currentTarget.hasPointerCapture(pointerId))
      onResize(grabbed.current.width + (clientX - grabbed.current.x) * outwards)
  }

  function press(event: KeyboardEvent) {
    const widths: Partial<Record<string, number>> = {
      ArrowRight: width + KEY_STEP * outwards,
      ArrowLeft: width - KEY_STEP * outwards,
      Home: WIDTH.min,
      End: WIDTH.max,
    }
    const next = widths[event.key]
    if (next === undefined) return
    event.preventDefault()
    onResize(next)
  }

  return (
    <div
      className={classes.handle}
      role="separator"
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a splitter takes the focus
      tabIndex={0}
      aria-label={t('Sidebar width')}
      aria-orientation="vertical"
      aria-valuemin={WIDTH.min}
      aria-valuemax={WIDTH.max}
      aria-valuenow={width}
      onPointerDown={grab}
      onPointerMove={drag}
      onKeyDown={press}
      onDoubleClick={() => onResize(WIDTH.initial)}
    />
  )
}
