import { ActionIcon } from '@mantine/core'
import {
  FolderKanban,
  Inbox,
  LayoutDashboard,
  LibraryBig,
  ListChecks,
  Search,
  ShieldCheck,
  type LucideIcon,
} from 'lucide-react'
import { Suspense } from 'react'
import { Link, NavLink, useMatch } from 'react-router-dom'
import { t } from '../../lib/i18n/i18n.ts'
import { lazyComponent } from '../../lib/lazy-component.ts'
import { hasPermission } from '../../lib/session/permissions.ts'
import { useCurrentUser } from '../../lib/session/session.ts'
import { useFeature } from '../../lib/session/use-feature.ts'
import { Logo } from '../../ui/Logo.tsx'
import { overlay } from './overlays.ts'
import classes from './Rail.module.css'
import { UserMenu } from './UserMenu.tsx'

const NotificationBell = lazyComponent(
  async () =>
    (await import('../../features/notifications/inbox/NotificationBell.tsx')).NotificationBell,
)

interface RailLinkProps {
  to: string
  icon: LucideIcon
  label: string
  end?: boolean
}

function RailLink({ to, icon: Icon, label, end }: RailLinkProps) {
  return (
    <NavLink to={to} end={end} className={classes.link}>
      <span className={classes.icon}>
        <Icon size={18} />
      </span>
      {label}
    </NavLink>
  )
}

export function Rail() {
  const user = useCurrentUser()
  const isInIssues = useMatch('/dashboard/issues/*') !== null
  const listsAcrossProjects = useFeature('crossProjectDashboard')
  return (
    <nav className={classes.rail} aria-label={t('Main')}>
      <Link to="/" className={classes.logo} aria-label="Drydock">
        <Logo />
      </Link>
      {listsAcrossProjects && (
        <RailLink to="/dashboard" end={isInIssues} icon={LayoutDashboard} label={t('Dashboard')} />
      )}
      {listsAcrossProjects && (
        <RailLink to="/dashboard/issues" icon={ListChecks} label={t('Issues')} />
      )}
      <RailLink to="/my-work" icon={Inbox} label={t('My work')} />
      <RailLink to="/projects" icon={FolderKanban} label={t('Projects')} />
      {hasPermission(user, 'PROJECT_CREATE') && (
        <RailLink to="/library" icon={LibraryBig} label={t('Library')} />
      )}
      {user.isAdmin && <RailLink to="/admin" icon={ShieldCheck} label={t('Admin')} />}
      {user.role === 'auditor' && (
        <RailLink to="/admin/audit" icon={ShieldCheck} label={t('Audit log')} />
      )}
      <div className={classes.bottom}>
        <ActionIcon
          variant="subtle"
          color="var(--mantine-color-dimmed)"
          size={34}
          aria-label={t('Search and commands')}
          title={t('Search and commands')}
          onClick={() => overlay.set('palette')}
        >
          <Search size={18} />
        </ActionIcon>
        <Suspense>
          <NotificationBell />
        </Suspense>
        <UserMenu />
      </div>
    </nav>
  )
}
