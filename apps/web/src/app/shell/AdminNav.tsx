import { Text } from '@mantine/core'
import { t } from '../../lib/i18n/i18n.ts'
import { adminLinks } from './admin-links.ts'
import { SideLink, SideNav } from './SideNav.tsx'

export function AdminNav() {
  return (
    <SideNav label={t('Administration')}>
      <Text fw={620} px={10} py={7} mb={8}>
        {t('Administration')}
      </Text>
      {adminLinks().map((link) => (
        <SideLink key={link.to} {...link} />
      ))}
    </SideNav>
  )
}
