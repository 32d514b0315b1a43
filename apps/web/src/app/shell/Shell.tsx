import { Burger, Drawer, Text } from '@mantine/core'
import { useDisclosure } from '@mantine/hooks'
import { lazy, Suspense, useEffect, type ReactNode } from 'react'
import { useLocation, useMatch, useParams } from 'react-router-dom'
import { t } from '../../lib/i18n.ts'
import { useCurrentUser } from '../../lib/session.ts'
import { useLicenseInformation } from '../../lib/use-feature.ts'
import { Logo } from '../../ui/Logo.tsx'
import { ProjectNav } from './ProjectNav.tsx'
import { Rail } from './Rail.tsx'
import classes from './Shell.module.css'

const AdminNav = lazy(async () => ({ default: (await import('./AdminNav.tsx')).AdminNav }))

const LicenseBar = lazy(async () => ({
  default: (await import('../../features/license/LicenseBar.tsx')).LicenseBar,
}))

const NotificationCentre = lazy(async () => ({
  default: (await import('../../features/notifications/NotificationCentre.tsx')).NotificationCentre,
}))

function Navigation() {
  const { isAdmin } = useCurrentUser()
  const isInAdmin = useMatch('/admin/*') !== null
  const { projectId } = useParams()
  return (
    <div className={classes.navigation}>
      <Rail />
      {projectId && <ProjectNav projectId={projectId} />}
      <Suspense>{isAdmin && isInAdmin && <AdminNav />}</Suspense>
    </div>
  )
}

export function Shell({ children }: { children: ReactNode }) {
  const [menuOpened, { open: openMenu, close: closeMenu }] = useDisclosure()
  const location = useLocation()
  useEffect(closeMenu, [location, closeMenu])
  const { data: license } = useLicenseInformation()
  const isLicenseEnding = license && (license.expiresSoon || !license.isNotExpired)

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
      <main id="main" className={classes.main} tabIndex={-1}>
        <Suspense>{isLicenseEnding && <LicenseBar license={license} />}</Suspense>
        {children}
      </main>
      <Suspense>
        <NotificationCentre onOpen={closeMenu} />
      </Suspense>
    </div>
  )
}
