import { Burger, Drawer, Text } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import { useQuery } from '@tanstack/react-query'
import { Suspense, useEffect, type ReactNode } from 'react'
import { useLocation } from 'react-router-dom'
import { apiQuery } from '../../lib/api/api.ts'
import { t } from '../../lib/i18n/i18n.ts'
import { lazyComponent } from '../../lib/lazy-component.ts'
import { useCurrentUser } from '../../lib/session/session.ts'
import { useLicenseInformation } from '../../lib/session/use-feature.ts'
import { Logo } from '../../ui/Logo.tsx'
import { Navigation } from './Navigation.tsx'
import { OverlayHost } from './OverlayHost.tsx'
import classes from './Shell.module.css'

const HoldBar = lazyComponent(
  async () => (await import('../../features/system/backup/HoldBar.tsx')).HoldBar,
)

const LicenseBar = lazyComponent(
  async () => (await import('../../features/system/license/LicenseBar.tsx')).LicenseBar,
)

const NotificationCentre = lazyComponent(
  async () =>
    (await import('../../features/notifications/inbox/NotificationCentre.tsx')).NotificationCentre,
)

export function Shell({ children }: { children: ReactNode }) {
  const [menuOpened, { open: openMenu, close: closeMenu }] = useDisclosure()
  const location = useLocation()
  useEffect(closeMenu, [location, closeMenu])
  const { data: license } = useLicenseInformation()
  const isLicenseEnding = license && (license.expiresSoon || !license.isNotExpired)
  const { isAdmin } = useCurrentUser()
  const hold = useQuery({ ...apiQuery('getOutboundState'), enabled: isAdmin }).data?.hold

  return (
    <div className={classes.shell}>
      <a className={classes.skipLink} href="#main">
        {t('Skip to content')}
      </a>
      <header className={classes.phoneBar}>
        <Burger size="sm" aria-label={t('Open navigation')} onClick={openMenu} />
        <Logo size={24} />
        <Text fw={620}>Drydock</Text>
      </header>
      <div className={classes.side}>
        <Navigation />
      </div>
      <Drawer.Root opened={menuOpened} onClose={closeMenu} size="auto">
        <Drawer.Overlay />
        <Drawer.Content aria-label={t('Navigation')}>
          <Navigation />
        </Drawer.Content>
      </Drawer.Root>
      <div className={classes.content}>
        <Suspense>{isAdmin && hold && <HoldBar backupTime={hold.backupTime} />}</Suspense>
        <Suspense>{isLicenseEnding && <LicenseBar license={license} />}</Suspense>
        <main id="main" className={classes.main} tabIndex={-1}>
          {children}
        </main>
      </div>
      <OverlayHost />
      <Suspense>
        <NotificationCentre onOpen={closeMenu} />
      </Suspense>
    </div>
  )
}
