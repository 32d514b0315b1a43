import { ActionIcon, Button, Group } from '@mantine/core'
import { useQuery, useQueryClient } from '@tanstack/react-query'
import { ChevronDown, ChevronUp, MessageSquare, Pencil, X } from 'lucide-react'
import { Suspense, useEffect } from 'react'
import { Link, useLocation } from 'react-router-dom'
import { t } from '../../../../lib/i18n/i18n.ts'
import { usePageTitle } from '../../../../lib/use-page-title.ts'
import { Loaded } from '../../../../ui/Loaded.tsx'
import { ChatDrawer } from '../../chat/index.ts'
import { SaveAsTemplateButton } from '../../../projects/library/index.ts'
import type { Stepping } from '../list/use-issue-stepping.ts'
import type { ListView } from '../list/use-list-view.ts'
import { issueQuery, placesQuery } from '../queries.ts'
import { DeleteButton } from './DeleteButton.tsx'
import classes from './IssuePanel.module.css'
import { IssueReport } from './IssueReport.tsx'
import { TextSettingContext } from '../../../../ui/markdown/text-setting.ts'
import { mayEdit } from '../places/place-actions.ts'

export interface IssuePanelProps {
  issueId: string
  view: ListView
  stepping: Stepping
}

export function IssuePanel({ issueId, view, stepping }: IssuePanelProps) {
  const { search } = useLocation()
  const query = useQuery(issueQuery(issueId))
  const issue = query.data
  usePageTitle(issue && `#${issue.number} ${issue.name}`)

  const queryClient = useQueryClient()
  const upcomingId = issue && stepping.nextId
  useEffect(() => {
    if (!upcomingId) return
    void queryClient.prefetchQuery(issueQuery(upcomingId))
    void queryClient.prefetchQuery(placesQuery(upcomingId))
  }, [upcomingId, queryClient])

  const showEdited = () => void query.refetch()
  const setting = issue && {
    projectId: issue.projectID,
    files: issue.attachments,
    onPictureEdited: mayEdit(issue) ? showEdited : undefined,
  }

  return (
    <TextSettingContext value={setting}>
      <section className={classes.panel} aria-label={t('Issue')}>
        <Group className={classes.toolbar} gap={4} justify="end">
          <ActionIcon
            variant="default"
            size={30}
            aria-label={t('Previous issue')}
            disabled={!stepping.previous}
            onClick={stepping.previous}
          >
            <ChevronUp size={16} />
          </ActionIcon>
          <ActionIcon
            variant="default"
            size={30}
            aria-label={t('Next issue')}
            disabled={!stepping.next}
            onClick={stepping.next}
            me="auto"
          >
            <ChevronDown size={16} />
          </ActionIcon>
          {issue && (
            <Button
              variant={view.isChatOpen ? 'light' : 'default'}
              size="xs"
              px={8}
              leftSection={<MessageSquare size={13} />}
              aria-expanded={view.isChatOpen}
              onClick={() => view.setChatOpen(!view.isChatOpen)}
            >
              {t('{count, plural, =0 {Chat} other {Chat (#)}}', { count: issue.messageCount })}
            </Button>
          )}
          {issue?.can.edit && (
            <>
              <Button
                component={Link}
                to={`${view.basePath}/${issue.id}/edit${search}`}
                variant="default"
                size="xs"
                px={8}
                leftSection={<Pencil size={13} />}
              >
                {t('Edit')}
              </Button>
              <SaveAsTemplateButton issue={issue} />
              <DeleteButton issue={issue} listPath={view.linkTo()} />
            </>
          )}
          <ActionIcon
            component={Link}
            to={view.linkTo()}
            variant="subtle"
            color="gray"
            size={30}
            aria-label={t('Close issue')}
          >
            <X size={17} />
          </ActionIcon>
        </Group>
        <div className={classes.body}>
          <Loaded query={query} failure={t('Failed fetching issue')}>
            {(loaded) => <IssueReport issue={loaded} namesProject={!view.projectId} />}
          </Loaded>
        </div>
      </section>
      <Suspense>
        {issue && view.isChatOpen && (
          <ChatDrawer issue={issue} onClose={() => view.setChatOpen(false)} />
        )}
      </Suspense>
    </TextSettingContext>
  )
}
