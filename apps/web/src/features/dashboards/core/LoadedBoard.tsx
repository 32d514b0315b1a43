import type { Dashboard } from '@drydock/contracts'
import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { t } from '../../../lib/i18n/i18n.ts'
import { useFeature } from '../../../lib/session/use-feature.ts'
import { Loaded } from '../../../ui/Loaded.tsx'
import { useBoard, type Board } from './use-board.ts'
import { OutsidePlan } from '../../../ui/OutsidePlan.tsx'

/** Loads the dashboard, or leads away from a cross-project one that the plan does not include. */
export function LoadedBoard({
  children,
}: {
  children: (dashboard: Dashboard, board: Board) => ReactNode
}) {
  const board = useBoard()
  const isLicensed = useFeature('crossProjectDashboard')
  const isAvailable = board.project ? true : isLicensed
  const query = useQuery({ ...board.query, enabled: isAvailable === true })
  if (isAvailable === false) return <OutsidePlan />
  return (
    <Loaded
      query={query}
      failure={
        board.project ? t('Failed loading project dashboard') : t('Failed loading dashboard')
      }
    >
      {(dashboard) => children(dashboard, board)}
    </Loaded>
  )
}
