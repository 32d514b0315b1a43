import { Link, type To } from 'react-router-dom'
import { formatNumber } from '../../../../lib/i18n/format.ts'
import classes from './CardView.module.css'

interface CountProps {
  count: number
  /** What is counted, for those who hear the link alone. */
  label: string
  to: To | undefined
  className?: string
}

export function Count({ count, label, to, className = '' }: CountProps) {
  const shown = formatNumber(count)
  const common = {
    className: `${classes.count} ${className}`,
    'data-zero': count === 0 || undefined,
  }
  return to ? (
    <Link {...common} to={to} aria-label={`${label}: ${shown}`}>
      {shown}
    </Link>
  ) : (
    <span {...common}>{shown}</span>
  )
}
