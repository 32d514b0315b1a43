import type { Handlers } from '../access/handlers.ts'
import type { Extensions } from '../platform/extensions.ts'
import { accounts } from './accounts.ts'
import type { Area } from './area.ts'
import { connections } from './connections.ts'
import { dashboards } from './dashboards.ts'
import { imports } from './imports.ts'
import { issues } from './issues.ts'
import { jira } from './jira.ts'
import { monitoring } from './monitoring.ts'
import { notifications } from './notifications.ts'
import { projects } from './projects.ts'
import { reports } from './reports.ts'

/** An operation without a handler does not compile. */
export const handlers: Handlers = {
  ...accounts.handlers,
  ...projects.handlers,
  ...issues.handlers,
  ...imports.handlers,
  ...dashboards.handlers,
  ...notifications.handlers,
  ...reports.handlers,
  ...jira.handlers,
  ...connections.handlers,
  ...monitoring.handlers,
}

/** An extension that no area provides does not compile. */
export const extensions: Extensions = { ...jira.extensions, ...connections.extensions }

const areas: Area[] = [
  accounts,
  projects,
  issues,
  imports,
  dashboards,
  notifications,
  reports,
  jira,
  connections,
  monitoring,
]

export const jobs = areas.flatMap((area) => area.jobs)

export const daemons = areas.flatMap((area) => area.daemons ?? [])

export const commitHooks = areas.flatMap((area) => area.commitHooks ?? [])

export const credentialDiscarders = areas.flatMap((area) => area.credentialDiscarders ?? [])
