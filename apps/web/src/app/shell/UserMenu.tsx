import { displayName } from '@drydock/contracts'
import {
  Avatar,
  Menu,
  UnstyledButton,
  useComputedColorScheme,
  useMantineColorScheme,
} from '@mantine/core'
import { ArrowLeftRight, CircleHelp, Info, LogOut, Moon, Sun, UserRound } from 'lucide-react'
import { Link } from 'react-router-dom'
import { useSignOut } from '../../features/accounts/sessions/use-sign-out.ts'
import { useServerInfo } from '../../lib/api/server-info.ts'
import { t } from '../../lib/i18n/i18n.ts'
import { flipDirection } from '../../lib/i18n/language.ts'
import { useCurrentUser } from '../../lib/session/session.ts'
import { overlay } from './overlays.ts'

/** Drawn only while the menu is open, so the server is asked no sooner. */
function DirectionItem() {
  if (useServerInfo().data?.capabilities.rtlSwitcher !== 'ON') return null
  return (
    <Menu.Item leftSection={<ArrowLeftRight size={15} />} onClick={flipDirection}>
      {t('Mirror the layout')}
    </Menu.Item>
  )
}

export function UserMenu() {
  const user = useCurrentUser()
  const signOut = useSignOut()
  const { toggleColorScheme } = useMantineColorScheme()
  const isDark = useComputedColorScheme() === 'dark'

  return (
    <Menu position="right-end" width={220}>
      <Menu.Target>
        <UnstyledButton aria-label={t('Account')}>
          <Avatar color="accent" size={34}>
            <UserRound size={17} />
          </Avatar>
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label>{displayName(user)}</Menu.Label>
        <Menu.Item leftSection={<UserRound size={15} />} component={Link} to="/profile">
          {t('Profile')}
        </Menu.Item>
        <Menu.Item
          leftSection={isDark ? <Sun size={15} /> : <Moon size={15} />}
          onClick={toggleColorScheme}
        >
          {isDark ? t('Light theme') : t('Dark theme')}
        </Menu.Item>
        <DirectionItem />
        <Menu.Item leftSection={<CircleHelp size={15} />} onClick={() => overlay.set('help')}>
          {t('Help')}
        </Menu.Item>
        <Menu.Item leftSection={<Info size={15} />} onClick={() => overlay.set('about')}>
          {t('About')}
        </Menu.Item>
        <Menu.Divider />
        <Menu.Item leftSection={<LogOut size={15} data-mirror />} onClick={signOut}>
          {t('Log out')}
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  )
}
