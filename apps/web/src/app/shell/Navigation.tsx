import { Button } from '@mantine/core'
import { PanelLeftClose, Pin } from 'lucide-react'
import { Suspense } from 'react'
import { useMatch, useParams } from 'react-router-dom'
import { t } from '../../lib/i18n/i18n.ts'
import { lazyComponent } from '../../lib/lazy-component.ts'
import { useCurrentUser } from '../../lib/session/session.ts'
import classes from './Navigation.module.css'
import { Rail } from './Rail.tsx'
import { ResizeHandle } from './ResizeHandle.tsx'
import { usePinning, useSecondLevelWidth } from './second-level.ts'

const AdminNav = lazyComponent(async () => (await import('./AdminNav.tsx')).AdminNav)
const ProjectNav = lazyComponent(async () => (await import('./ProjectNav.tsx')).ProjectNav)

/** The rail, and beside it the second level of the project or of the administration. */
export function Navigation() {
  const { isAdmin } = useCurrentUser()
  const isInAdmin = useMatch('/admin/*') !== null && isAdmin
  const { projectId } = useParams()
  const section = isInAdmin ? 'admin' : projectId
  const { isPinned, isShown, togglePin, nearness } = usePinning(section)
  const [width, setWidth] = useSecondLevelWidth()

  return (
    <div className={classes.navigation} {...nearness}>
      <Rail />
      {section && (
        <div
          className={classes.secondLevel}
          style={{ '--width': `${width}px` }}
          data-floating={!isPinned || undefined}
          hidden={!isShown}
        >
          <Suspense>{projectId ? <ProjectNav projectId={projectId} /> : <AdminNav />}</Suspense>
          <Button
            className={classes.pin}
            variant="subtle"
            color="var(--mantine-color-dimmed)"
            size="xs"
            justify="start"
            leftSection={isPinned ? <PanelLeftClose size={15} data-mirror /> : <Pin size={15} />}
            onClick={togglePin}
          >
            {isPinned ? t('Collapse sidebar') : t('Pin sidebar')}
          </Button>
          <ResizeHandle width={width} onResize={setWidth} />
        </div>
      )}
    </div>
  )
}
