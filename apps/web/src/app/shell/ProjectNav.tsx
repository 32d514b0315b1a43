import { useQuery } from '@tanstack/react-query'
import {
  Cable,
  CircleDot,
  ClipboardCheck,
  FileDown,
  FileText,
  FileUp,
  Info,
  LayoutDashboard,
  ListChecks,
  Megaphone,
  Plug,
  Server,
  Settings,
  ShieldCheck,
  TextCursorInput,
  Timer,
  Trash2,
  UsersRound,
  Workflow,
  type LucideIcon,
} from 'lucide-react'
import { Link, useLocation, useSearchParams } from 'react-router-dom'
import { useHasTrash } from '../../features/projects/trash/index.ts'
import { apiQuery } from '../../lib/api/api.ts'
import { t } from '../../lib/i18n/i18n.ts'
import { useCurrentUser } from '../../lib/session/session.ts'
import { SEVERITIES } from '../../ui/Severity.tsx'
import { ProjectSwitcher } from './ProjectSwitcher.tsx'
import { SideLink, SideNav } from './SideNav.tsx'
import classes from './SideNav.module.css'

/** Opens a dialog over whichever screen is open. */
function DialogLink({
  name,
  icon: Icon,
  label,
}: {
  name: string
  icon: LucideIcon
  label: string
}) {
  const { pathname } = useLocation()
  const [searchParams] = useSearchParams()
  const search = new URLSearchParams([...searchParams, [name, 'on']]).toString()
  return (
    <Link to={`${pathname}?${search}`} className={classes.link}>
      <Icon size={16} />
      {label}
    </Link>
  )
}

/** One entry, which opens to the rest while the user is among them. Editors have only the rules. */
function SettingsLinks({ base, mayManage }: { base: string; mayManage: boolean }) {
  const { pathname } = useLocation()
  const { isAdmin } = useCurrentUser()
  const pages = [
    { path: 'statuses', icon: CircleDot, label: t('Statuses') },
    { path: 'sla', icon: Timer, label: t('SLA') },
    { path: 'fields', icon: TextCursorInput, label: t('Custom fields') },
    { path: 'rules', icon: Workflow, label: t('Rules') },
    { path: 'channels', icon: Megaphone, label: t('Channels') },
    ...(isAdmin ? [{ path: 'integration', icon: Plug, label: t('Integrations') }] : []),
    { path: 'connection', icon: Cable, label: t('Connection') },
  ]
  const [current] = pathname.slice(base.length + 1).split('/')
  const isOpen = current === 'edit' || pages.some(({ path }) => path === current)
  return (
    <>
      <SideLink
        to={`${base}/${mayManage ? 'edit' : 'rules'}`}
        icon={Settings}
        label={t('Settings')}
      />
      {isOpen && mayManage && (
        <div className={classes.inner}>
          {pages.map(({ path, icon, label }) => (
            <SideLink key={path} to={`${base}/${path}`} icon={icon} label={label} />
          ))}
        </div>
      )}
    </>
  )
}

export function ProjectNav({ projectId }: { projectId: string }) {
  const { data: project } = useQuery(apiQuery('getProject', { params: { projectID: projectId } }))
  const hasTrash = useHasTrash(projectId, project?.can.writeIssues ?? false)
  const base = `/projects/${projectId}`
  const openCount = SEVERITIES.reduce(
    (sum, severity) => sum + (project?.openIssues[severity] ?? 0),
    0,
  )

  return (
    <SideNav label={t('Project')}>
      <ProjectSwitcher current={project} />
      {project && (
        <>
          <SideLink to={`${base}/dashboard`} icon={LayoutDashboard} label={t('Dashboard')} />
          <SideLink
            to={`${base}/issues`}
            icon={ListChecks}
            label={t('Issues')}
            count={t('{count, number} open', { count: openCount })}
          />
          {project.hasHosts && <SideLink to={`${base}/hosts`} icon={Server} label={t('Hosts')} />}
          {project.hasAcceptances && (
            <SideLink to={`${base}/risks`} icon={ShieldCheck} label={t('Accepted risks')} />
          )}
          <SideLink to={`${base}/checklists`} icon={ClipboardCheck} label={t('Checklists')} />
          {project.can.viewImports && (
            <SideLink to={`${base}/imports`} icon={FileUp} label={t('Imports')} />
          )}
          <DialogLink name="team" icon={UsersRound} label={t('Team')} />
          <SideLink to={`${base}/about`} icon={Info} label={t('Scope and dates')} />
          <SideLink to={`${base}/reports`} icon={FileText} label={t('Reports')} />
          {project.can.makeReports && (
            <DialogLink name="report" icon={FileDown} label={t('Download report')} />
          )}
          {hasTrash && <SideLink to={`${base}/trash`} icon={Trash2} label={t('Trash')} />}
        </>
      )}
      {project?.can.writeIssues && <SettingsLinks base={base} mayManage={project.can.manage} />}
    </SideNav>
  )
}
