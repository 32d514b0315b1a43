import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { NavLink } from 'react-router-dom'
import classes from './SideNav.module.css'

/** The second level of the navigation, beside the rail. */
export function SideNav({ label, children }: { label: string; children: ReactNode }) {
  return (
    <nav className={classes.nav} aria-label={label}>
      {children}
    </nav>
  )
}

interface SideLinkProps {
  to: string
  icon: LucideIcon
  label: string
  /** A figure at the end of the row. */
  count?: string
  end?: boolean
}

export function SideLink({ to, icon: Icon, label, count, end }: SideLinkProps) {
  return (
    <NavLink to={to} end={end} className={classes.link}>
      <Icon size={16} />
      {label}
      {count && (
        <span className={classes.count} data-figures>
          {count}
        </span>
      )}
    </NavLink>
  )
}
