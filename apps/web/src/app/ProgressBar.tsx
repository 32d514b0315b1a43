import { progress } from '../lib/api/progress.ts'
import classes from './ProgressBar.module.css'

/** For the eye alone: each screen tells a screen reader of its own loading. */
export function ProgressBar() {
  const share = progress.useValue()
  if (share === undefined) return null
  return (
    <div
      className={classes.bar}
      style={{ inlineSize: `${share * 100}%` }}
      data-progress
      aria-hidden
    />
  )
}
