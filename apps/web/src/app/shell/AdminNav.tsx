import { Text } from '@mantine/core'
import {
  BadgeCheck,
  BookUser,
  Cable,
  CircleDot,
  FileText,
  Mail,
  ScrollText,
  Settings,
  SquareKanban,
  Timer,
  UserRound,
  UsersRound,
} from 'lucide-react'
import { t } from '../../lib/i18n.ts'
import { SideLink, SideNav } from './SideNav.tsx'

export function AdminNav() {
  return (
    <SideNav label={t('Administration')}>
      <Text fw={620} px={10} py={7} mb={8}>
        {t('Administration')}
      </Text>
      <SideLink to="/admin/license" icon={BadgeCheck} label={t('License')} />
      <SideLink to="/admin/users" end icon={UserRound} label={t('Users')} />
      <SideLink to="/admin/users/groups" icon={UsersRound} label={t('Groups')} />
      <SideLink to="/admin/status" icon={CircleDot} label={t('Default statuses')} />
      <SideLink to="/admin/sla" icon={Timer} label={t('SLA')} />
      <SideLink to="/admin/integration-servers" icon={SquareKanban} label={t('Jira servers')} />
      <SideLink to="/admin/ldap-config" icon={BookUser} label={t('LDAP')} />
      <SideLink to="/admin/app-connections" icon={Cable} label={t('App connections')} />
      <SideLink to="/admin/smtp-config" icon={Mail} label={t('SMTP')} />
      <SideLink to="/admin/report-templates" icon={FileText} label={t('Report templates')} />
      <SideLink to="/admin/settings" icon={Settings} label={t('System settings')} />
      <SideLink to="/admin/audit" icon={ScrollText} label={t('Audit log')} />
    </SideNav>
  )
}
