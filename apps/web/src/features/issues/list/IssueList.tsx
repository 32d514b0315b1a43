import type { IssueSummary, Status } from '@drydock/contracts'
import { useEffect, useRef } from 'react'
import { Link, type To } from 'react-router-dom'
import { formatNumber } from '../../../lib/format.ts'
import { t } from '../../../lib/i18n.ts'
import { SeverityBadge } from '../../../ui/Severity.tsx'
import { StatusIcon, statusLabel } from '../../../ui/StatusIcon.tsx'
import { Deadline } from '../Deadline.tsx'
import { useStatuses } from '../queries.ts'
import classes from './IssueList.module.css'

interface IssueRowProps {
  issue: IssueSummary
  statuses: Status[]
  isOpen: boolean
  to: To
}

function IssueRow({ issue, statuses, isOpen, to }: IssueRowProps) {
  const link = useRef<HTMLAnchorElement>(null)
  useEffect(() => {
    if (!isOpen) return
    link.current?.scrollIntoView({ block: 'nearest' })
    // The focus follows the arrow keys, unless it is somewhere other than the list.
    if (link.current?.closest('ul')?.contains(document.activeElement)) link.current.focus()
  }, [isOpen])

  return (
    <li>
      <Link
        ref={link}
        to={to}
        className={classes.row}
        aria-current={isOpen || undefined}
        data-completed={issue.isCompleted || undefined}
      >
        <span className={classes.severity}>
          <SeverityBadge score={issue.totalScore} />
        </span>
        <span className={classes.number} data-figures>
          #{issue.number}
        </span>
        <span className={classes.name} title={issue.name}>
          {issue.name}
        </span>
        <span className={classes.assets}>
          <bdi title={issue.firstAsset ?? undefined}>{issue.firstAsset}</bdi>
          {issue.assetCount > 1 && <span>+{formatNumber(issue.assetCount - 1)}</span>}
        </span>
        <span className={classes.status}>
          <StatusIcon status={statuses.find(({ name }) => name === issue.status)} />
          <span>{issue.draft ? t('Draft') : statusLabel(statuses, issue.status)}</span>
        </span>
        <span className={classes.deadline}>
          <Deadline issue={issue} />
        </span>
      </Link>
    </li>
  )
}

interface IssueListProps {
  projectId: string
  issues: IssueSummary[]
  openId: string | undefined
  linkTo: (issueId: string) => To
}

export function IssueList({ projectId, issues, openId, linkTo }: IssueListProps) {
  const statuses = useStatuses(projectId)
  return (
    <ul className={classes.list} aria-label={t('Issues')}>
      {issues.map((issue) => (
        <IssueRow
          key={issue.id}
          issue={issue}
          statuses={statuses}
          isOpen={issue.id === openId}
          to={linkTo(issue.id)}
        />
      ))}
    </ul>
  )
}
