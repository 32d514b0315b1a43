import { FolderKanban, type LucideIcon } from 'lucide-react'
import { Link, NavLink } from 'react-router-dom'
import { t } from '../../lib/i18n.ts'
import { Logo } from '../../ui/Logo.tsx'
import classes from './Rail.module.css'
import { UserMenu } from './UserMenu.tsx'

function RailLink({ to, icon: Icon, label }: { to: string; icon: LucideIcon; label: string }) {
  return (
    <NavLink to={to} className={classes.link}>
      <span className={classes.icon}>
        <Icon size={18} />
      </span>
      {label}
    </NavLink>
  )
}

export function Rail() {
  return (
    <nav className={classes.rail} aria-label={t('Main')}>
      <Link to="/" className={classes.logo} aria-label="Drydock">
        <Logo />
      </Link>
      <RailLink to="/projects" icon={FolderKanban} label={t('Projects')} />
      <div className={classes.bottom}>
        <UserMenu />
      </div>
    </nav>
  )
}
