import type { AccountEvents } from './accounts.ts'
import type { ConnectionEvents } from './connections.ts'
import type { DashboardEvents } from './dashboards.ts'
import type { ImportEvents } from './imports.ts'
import type { IssueEvents } from './issues.ts'
import type { JiraEvents } from './jira.ts'
import type { MonitoringEvents } from './monitoring.ts'
import type { NotificationEvents } from './notifications.ts'
import type { ProjectEvents } from './projects.ts'
import type { ReportEvents } from './reports.ts'

/** Every type of event, with its details. These go into the audit log, so they hold no secret. */
export type EventDetails = AccountEvents &
  ProjectEvents &
  IssueEvents &
  ImportEvents &
  DashboardEvents &
  NotificationEvents &
  ReportEvents &
  JiraEvents &
  ConnectionEvents &
  MonitoringEvents

export type EventType = keyof EventDetails
