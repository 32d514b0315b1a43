import { Button } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { Inbox } from 'lucide-react'
import { Link } from 'react-router-dom'
import { apiQuery } from '../../../lib/api/api.ts'
import { t } from '../../../lib/i18n/i18n.ts'
import { useCurrentUser } from '../../../lib/session/session.ts'
import { useFeature } from '../../../lib/session/use-feature.ts'
import { EmptyState } from '../../../ui/EmptyState.tsx'
import { SkeletonRows } from '../../../ui/Loaded.tsx'
import { IssueBrowser } from './IssueBrowser.tsx'
import type { IssueListParts } from './IssueSplit.tsx'
import { listRights } from './list/rights.ts'
import { useListView } from './list/use-list-view.ts'
import { OutsidePlan } from '../../../ui/OutsidePlan.tsx'

export function AllIssuesPage({ parts }: { parts: IssueListParts }) {
  const user = useCurrentUser()
  const view = useListView('/dashboard/issues')
  const { data: projects = [] } = useQuery(apiQuery('listProjects'))
  const isLicensed = useFeature('crossProjectDashboard')
  if (isLicensed === undefined) return <SkeletonRows />
  if (!isLicensed) return <OutsidePlan />

  const blank = (
    <EmptyState
      icon={Inbox}
      title={t('No issues yet')}
      text={t('The issues of all your projects appear here.')}
    >
      <Button component={Link} to="/projects" variant="default">
        {t('Go to projects')}
      </Button>
    </EmptyState>
  )
  return (
    <IssueBrowser
      parts={parts}
      view={view}
      rights={listRights(user, projects)}
      pageTitle={t('Issues')}
      blank={blank}
    />
  )
}
