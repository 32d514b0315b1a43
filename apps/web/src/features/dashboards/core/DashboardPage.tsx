import { CARD_TYPES, type Dashboard } from '@drydock/contracts'
import { Button, Stack } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { LayoutDashboard, Plus, SlidersHorizontal } from 'lucide-react'
import { Suspense } from 'react'
import { Link, useSearchParams } from 'react-router-dom'
import { apiQuery } from '../../../lib/api/api.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { lazyComponent } from '../../../lib/lazy-component.ts'
import { EmptyState } from '../../../ui/EmptyState.tsx'
import { SkeletonRows } from '../../../ui/Loaded.tsx'
import { Page } from '../../../ui/Page.tsx'
import { FirstSteps } from '../../projects/first-steps/index.ts'
import { NoProjects } from '../../projects/core/index.ts'
import { CardView } from './cards/CardView.tsx'
import classes from './DashboardPage.module.css'
import { LoadedBoard } from './LoadedBoard.tsx'
import { useBoard, type Board } from './use-board.ts'

const TrendsSection = lazyComponent(
  async () => (await import('./trends/TrendsSection.tsx')).TrendsSection,
)

function CardRows({ dashboard, board }: { dashboard: Dashboard; board: Board }) {
  const [params] = useSearchParams()
  if (dashboard.cards.length === 0)
    return (
      <EmptyState
        icon={LayoutDashboard}
        title={t('No cards')}
        text={t('A card counts the issues of a filter, and opens their list.')}
      />
    )
  return CARD_TYPES.map((type) => (
    <div key={type} className={classes.row} data-type={type}>
      {dashboard.cards
        .filter(({ cardType }) => cardType === type)
        .map((card) => (
          <CardView
            key={card.id}
            card={{
              ...card,
              metaData: {
                ...card.metaData,
                pattern: card.metaData.pattern ?? dashboard.metaData.pattern,
              },
            }}
            projectId={board.project?.id}
            highlighted={params.get('cardId') === String(card.id)}
            editTo={board.canEdit ? `${board.editorPath}?cardId=${card.id}` : undefined}
            linkTo={(part) =>
              card.query.checklistId
                ? `/projects/${card.dashboardId}/checklists/${card.query.checklistId}`
                : board.cardListPath(card, part)
            }
          />
        ))}
    </div>
  ))
}

function Actions({ board }: { board: Board }) {
  return (
    <>
      <Button
        component={Link}
        to={board.managePath}
        variant="default"
        size="xs"
        leftSection={<SlidersHorizontal size={14} />}
        data-screen-only
      >
        {t('Manage')}
      </Button>
      <Button
        component={Link}
        to={board.editorPath}
        variant="default"
        size="xs"
        leftSection={<Plus size={14} />}
        data-screen-only
      >
        {t('New card')}
      </Button>
    </>
  )
}

export function DashboardPage() {
  const { project } = useBoard()
  const { data: projects } = useQuery({ ...apiQuery('listProjects'), enabled: !project })
  if (!project && projects?.length === 0)
    return (
      <Page title={t('Dashboard')}>
        <FirstSteps />
        <NoProjects />
      </Page>
    )

  return (
    <LoadedBoard>
      {(dashboard, board) => (
        <Page
          title={
            board.project
              ? t('Dashboard of {project}', { project: board.project.name })
              : t('Dashboard')
          }
          actions={board.canEdit && <Actions board={board} />}
        >
          <FirstSteps />
          <Stack gap="sm">
            <CardRows dashboard={dashboard} board={board} />
            <Suspense fallback={<SkeletonRows />}>
              <TrendsSection projectId={board.project?.id} />
            </Suspense>
          </Stack>
        </Page>
      )}
    </LoadedBoard>
  )
}
