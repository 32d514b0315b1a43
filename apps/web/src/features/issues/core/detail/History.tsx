import {
  displayName,
  parseScore,
  type Issue,
  type IssueChange,
  type Status,
} from '@drydock/contracts'
import { Text } from '@mantine/core'
import { useQuery } from '@tanstack/react-query'
import { CalendarClock, Gauge, Plus, Send } from 'lucide-react'
import { formatDay } from '../../../../lib/i18n/format.ts'
import { t } from '../../../../lib/i18n/i18n.ts'
import { Loaded, SkeletonRows } from '../../../../ui/Loaded.tsx'
import { Markdown } from '../../../../ui/markdown/Markdown.tsx'
import { severityLabel, severityOf } from '../../../../ui/Severity.tsx'
import { StatusIcon, statusLabel } from '../../../../ui/StatusIcon.tsx'
import { Time } from '../../../../ui/Time.tsx'
import { historyQuery, useStatuses } from '../queries.ts'
import classes from './History.module.css'
import { ReportSection } from './ReportSection.tsx'

const ICONS = {
  created: Plus,
  published: Send,
  totalScore: Gauge,
  sla: CalendarClock,
  reopenOn: CalendarClock,
}

const scoreLabel = (value: string | null) =>
  severityLabel(severityOf(parseScore(value ?? '') ?? null))

function describe(
  { field, oldValue, newValue, import: scan }: IssueChange,
  statuses: Status[],
): string {
  switch (field) {
    case 'created':
      return scan ? t('Imported') : t('Written')
    case 'published':
      return t('Published')
    case 'totalScore':
      return t('Severity changed from {from} to {to}', {
        from: scoreLabel(oldValue),
        to: scoreLabel(newValue),
      })
    case 'sla':
      return newValue
        ? t('Deadline set to {day}', { day: formatDay(newValue) })
        : t('Deadline removed')
    case 'reopenOn':
      return newValue
        ? t('Set to reopen on {day}', { day: formatDay(newValue) })
        : t('End date removed')
    case 'status': {
      const values = {
        from: statusLabel(statuses, oldValue ?? ''),
        to: statusLabel(statuses, newValue ?? ''),
      }
      return oldValue === newValue ? t('Still {to}', values) : t('{from} → {to}', values)
    }
  }
}

function Entry({ change, statuses }: { change: IssueChange; statuses: Status[] }) {
  const { field, author, comment, import: scan } = change
  const Icon = field === 'status' ? undefined : ICONS[field]
  const causes = [
    author ? displayName(author) : 'Drydock',
    scan?.fileName,
    change.source === 'external' && t('external'),
  ]
  return (
    <li className={classes.entry}>
      <span className={classes.marker}>
        {Icon ? (
          <Icon size={14} />
        ) : (
          <StatusIcon status={statuses.find(({ name }) => name === change.newValue)} />
        )}
      </span>
      <div>
        <Text size="sm" fw={520}>
          {describe(change, statuses)}
        </Text>
        <Text size="xs" c="dimmed">
          {causes.filter(Boolean).join(' · ')} · <Time instant={change.datetime} />
        </Text>
        {comment && (
          <div className={classes.comment}>
            <Markdown text={comment} />
          </div>
        )}
      </div>
    </li>
  )
}

export function History({ issue }: { issue: Issue }) {
  const statuses = useStatuses(issue.projectID)
  return (
    <ReportSection title={t('History')}>
      <Loaded
        query={useQuery(historyQuery(issue.id))}
        failure={t('Failed fetching issue status history')}
        skeleton={<SkeletonRows rows={2} />}
      >
        {(changes) => (
          <ol className={classes.timeline}>
            {changes.map((change) => (
              <Entry key={change.id} change={change} statuses={statuses} />
            ))}
          </ol>
        )}
      </Loaded>
    </ReportSection>
  )
}
