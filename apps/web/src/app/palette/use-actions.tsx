import type { Project } from '@drydock/contracts'
import { useMantineColorScheme } from '@mantine/core'
import {
  CircleHelp,
  ClipboardCheck,
  FileDown,
  FileUp,
  FolderKanban,
  Inbox,
  Keyboard,
  LayoutDashboard,
  LibraryBig,
  ListChecks,
  LogOut,
  Plus,
  Server,
  Settings,
  ScrollText,
  SunMoon,
  UserRound,
  UsersRound,
} from 'lucide-react'
import { useSignOut } from '../../features/accounts/sessions/use-sign-out.ts'
import type { Command } from '../../lib/commands.ts'
import { t } from '../../lib/i18n/i18n.ts'
import { hasPermission } from '../../lib/session/permissions.ts'
import { useCurrentUser } from '../../lib/session/session.ts'
import { useFeature } from '../../lib/session/use-feature.ts'
import { adminLinks } from '../shell/admin-links.ts'
import { overlay } from '../shell/overlays.ts'

const offered = (commands: (Command | false | undefined)[]) =>
  commands.filter((command) => typeof command === 'object')

function projectActions({ id, name, can, hasHosts }: Project): Command[] {
  const base = `/projects/${id}`
  return offered([
    can.writeIssues && { label: t('New issue'), icon: <Plus />, run: `${base}/issues/new` },
    can.writeIssues && {
      label: t('Import a scan'),
      icon: <FileUp />,
      run: `${base}/issues?import=on`,
    },
    { label: t('Issues'), icon: <ListChecks />, run: `${base}/issues` },
    { label: t('Dashboard'), icon: <LayoutDashboard />, run: `${base}/dashboard` },
    hasHosts && { label: t('Hosts'), icon: <Server />, run: `${base}/hosts` },
    { label: t('Checklists'), icon: <ClipboardCheck />, run: `${base}/checklists` },
    { label: t('Team'), icon: <UsersRound />, run: `${base}/dashboard?team=on` },
    can.makeReports && {
      label: t('Download report'),
      icon: <FileDown />,
      run: `${base}/dashboard?report=on`,
    },
    can.manage && { label: t('Settings'), icon: <Settings />, run: `${base}/edit` },
  ]).map((command) => ({ ...command, hint: name }))
}

/** What this user can do and open, with the current project's own first. */
export function useActions(project: Project | undefined): Command[] {
  const user = useCurrentUser()
  const listsAcrossProjects = useFeature('crossProjectDashboard')
  const { toggleColorScheme } = useMantineColorScheme()
  const signOut = useSignOut()
  const canCreate = hasPermission(user, 'PROJECT_CREATE')
  const adminPages = adminLinks().map(({ to, icon: Icon, label }) => ({
    label,
    icon: <Icon />,
    hint: t('Administration'),
    run: to,
  }))

  return offered([
    ...(project ? projectActions(project) : []),
    listsAcrossProjects && { label: t('Dashboard'), icon: <LayoutDashboard />, run: '/dashboard' },
    listsAcrossProjects && {
      label: t('All issues'),
      icon: <ListChecks />,
      run: '/dashboard/issues',
    },
    { label: t('My work'), icon: <Inbox />, run: '/my-work' },
    { label: t('All projects'), icon: <FolderKanban />, run: '/projects' },
    canCreate && { label: t('New project'), icon: <Plus />, run: '/projects/create' },
    canCreate && { label: t('Library'), icon: <LibraryBig />, run: '/library' },
    { label: t('Profile'), icon: <UserRound />, run: '/profile' },
    { label: t('Switch between light and dark'), icon: <SunMoon />, run: toggleColorScheme },
    { label: t('Keyboard shortcuts'), icon: <Keyboard />, run: () => overlay.set('shortcuts') },
    { label: t('Help'), icon: <CircleHelp />, run: () => overlay.set('help') },
    ...(user.isAdmin ? adminPages : []),
    user.role === 'auditor' && { label: t('Audit log'), icon: <ScrollText />, run: '/admin/audit' },
    { label: t('Log out'), icon: <LogOut />, run: signOut },
  ])
}
