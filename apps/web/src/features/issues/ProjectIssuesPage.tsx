import { Button, Group, Title } from '@mantine/core'
import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { FileUp, Inbox, Plus, SearchX } from 'lucide-react'
import { Link, useParams } from 'react-router-dom'
import { t } from '../../lib/i18n.ts'
import { usePageTitle } from '../../lib/use-page-title.ts'
import { useProject } from '../../lib/use-project.ts'
import { EmptyState } from '../../ui/EmptyState.tsx'
import { Loaded, SkeletonRows } from '../../ui/Loaded.tsx'
import { useScanImport } from '../imports/index.ts'
import { IssuePanel } from './detail/IssuePanel.tsx'
import { FilterBar } from './list/FilterBar.tsx'
import { IssueList } from './list/IssueList.tsx'
import { Pager } from './list/Pager.tsx'
import { useIssueStepping } from './list/use-issue-stepping.ts'
import { useListView } from './list/use-list-view.ts'
import classes from './ProjectIssuesPage.module.css'
import { issuePageQuery } from './queries.ts'

export function ProjectIssuesPage() {
  const project = useProject()
  const { issueId } = useParams()
  const view = useListView(`/projects/${project.id}/issues`)
  const pageQuery = (page: number) => issuePageQuery(project.id, view.filter, page)
  const query = useQuery({ ...pageQuery(view.page), placeholderData: keepPreviousData })
  const stepping = useIssueStepping(view, query.data, issueId, pageQuery)
  const scanImport = useScanImport(project)
  usePageTitle(issueId ? undefined : t('Issues of {project}', { project: project.name }))

  const isBlank = query.data?.total === 0 && !view.isFiltered && !query.isPlaceholderData
  const clearButton = view.isFiltered && (
    <Button variant="default" onClick={view.clear}>
      {t('Clear filters')}
    </Button>
  )
  const addButtons = project.can.writeIssues && (
    <>
      <Button
        variant="default"
        size={isBlank ? 'sm' : 'xs'}
        leftSection={<FileUp size={14} />}
        onClick={scanImport.open}
      >
        {t('Import')}
      </Button>
      <Button
        component={Link}
        to={`${view.basePath}/new`}
        size={isBlank ? 'sm' : 'xs'}
        leftSection={<Plus size={14} />}
      >
        {t('New issue')}
      </Button>
    </>
  )
  const emptyState = isBlank ? (
    <EmptyState
      icon={Inbox}
      title={t('No issues yet')}
      text={
        project.can.writeIssues
          ? t("Drop a scanner's report anywhere on this page, or write an issue by hand.")
          : t('Issues appear here when they are published or assigned to you.')
      }
    >
      {addButtons}
    </EmptyState>
  ) : (
    <EmptyState icon={SearchX} title={t('No issues match')}>
      {clearButton}
    </EmptyState>
  )

  return (
    <div className={classes.split} data-issue-open={issueId !== undefined || undefined}>
      <section className={classes.list} aria-label={t('Issue list')}>
        <Group component="header" className={classes.header} justify="space-between">
          <Title order={1}>{t('Issues')}</Title>
          <Group gap="xs">{!isBlank && addButtons}</Group>
        </Group>
        <FilterBar project={project} view={view} />
        <div className={classes.rows}>
          <Loaded
            query={query}
            failure={t('Failed loading issues')}
            skeleton={<SkeletonRows rows={10} />}
            recovery={clearButton}
          >
            {({ items }) =>
              items.length > 0 ? (
                <IssueList
                  projectId={project.id}
                  issues={items}
                  openId={issueId}
                  linkTo={view.linkTo}
                />
              ) : (
                emptyState
              )
            }
          </Loaded>
        </div>
        {query.data && <Pager total={query.data.total} page={view.page} onChange={view.setPage} />}
      </section>
      {issueId && (
        <IssuePanel key={issueId} issueId={issueId} closeTo={view.linkTo()} stepping={stepping} />
      )}
      {scanImport.dialog}
    </div>
  )
}
