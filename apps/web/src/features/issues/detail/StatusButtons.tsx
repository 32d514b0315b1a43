import type { Issue } from '@drydock/contracts'
import { t } from '../../../lib/i18n.ts'
import { StatusIcon, statusLabel } from '../../../ui/StatusIcon.tsx'
import { useStatuses } from '../queries.ts'
import classes from './StatusButtons.module.css'
import { useUpdateIssue } from './use-update-issue.ts'

/** The issue's status, and every other that the user may set with one click. */
export function StatusButtons({ issue }: { issue: Issue }) {
  const statuses = useStatuses(issue.projectID)
  const update = useUpdateIssue(issue.id)
  const offered = statuses.filter(
    ({ name, resolution }) =>
      name === issue.status || (resolution ? issue.can.decide : issue.can.progress),
  )

  return (
    <div
      className={classes.statuses}
      role="group"
      aria-label={t('Status')}
      aria-busy={update.isPending}
    >
      {offered.map((status) => (
        <button
          key={status.name}
          type="button"
          className={classes.status}
          style={{ '--tone': status.color }}
          aria-pressed={status.name === issue.status}
          disabled={!issue.can.progress}
          onClick={() => status.name !== issue.status && update.mutate({ status: status.name })}
        >
          <StatusIcon status={status} />
          {statusLabel(statuses, status.name)}
        </button>
      ))}
    </div>
  )
}
