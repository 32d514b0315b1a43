import { ActionIcon, Button, Group } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { ChevronDown, ChevronUp, Pencil, X } from 'lucide-react'
import { Link, useLocation, type To } from 'react-router-dom'
import { t } from '../../../lib/i18n.ts'
import { usePageTitle } from '../../../lib/use-page-title.ts'
import { Loaded } from '../../../ui/Loaded.tsx'
import type { Stepping } from '../list/use-issue-stepping.ts'
import { issueQuery } from '../queries.ts'
import classes from './IssuePanel.module.css'
import { IssueReport } from './IssueReport.tsx'

interface IssuePanelProps {
  issueId: string
  closeTo: To
  stepping: Stepping
}

export function IssuePanel({ issueId, closeTo, stepping }: IssuePanelProps) {
  const { search } = useLocation()
  const query = useQuery(issueQuery(issueId))
  const issue = query.data
  usePageTitle(issue && `#${issue.number} ${issue.name}`)

  return (
    <section className={classes.panel} aria-label={t('Issue')}>
      <Group className={classes.toolbar} gap={6}>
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
        {issue?.can.edit && (
          <Button
            component={Link}
            to={`/projects/${issue.projectID}/issues/${issue.id}/edit${search}`}
            variant="default"
            size="xs"
            leftSection={<Pencil size={13} />}
          >
            {t('Edit')}
          </Button>
        )}
        <ActionIcon
          component={Link}
          to={closeTo}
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
          {(loaded) => <IssueReport issue={loaded} />}
        </Loaded>
      </div>
    </section>
  )
}
