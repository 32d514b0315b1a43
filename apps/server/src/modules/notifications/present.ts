import { NotificationType, type UserNotification } from '@drydock/contracts'
import type { Translate } from '../../platform/translate.ts'
import { Facts } from './facts.ts'
import type { NotificationRow } from './read.ts'

const WORDING: Record<NotificationType, string> = {
  NEW_ISSUE: '{person} added {count, plural, =1 {{issue}} other {# issues}}',
  ISSUE_STATUS_CHANGE:
    '{person} moved {count, plural, =1 {{issue} to {status}} other {# issues to another status}}',
  ISSUE_ASSIGNED: '{person} assigned you {count, plural, =1 {{issue}} other {# issues}}',
  NEW_CHAT_MESSAGE: '{person} wrote on {issue}',
  MENTION: '{person} mentioned you on {issue}',
  SLA_DIGEST: 'Deadlines: {overdue, number} overdue, {soon, number} due soon',
  USER_PENDING: '{person} has registered and waits for approval',
  LDAP_GROUP_MISSING: 'The LDAP group {dn} is not found, so its members lose their role',
  CREATED_JIRA_COMMENT: 'A comment was added to {task}, the Jira task of {issue}',
  UPDATED_JIRA_COMMENT: 'A comment was changed in {task}, the Jira task of {issue}',
  DELETED_JIRA_COMMENT: 'A comment was deleted from {task}, the Jira task of {issue}',
}

const IMPORT_WORDING =
  '{person} imported a scan: {created, number} new, {reopened, number} reopened, {closed, number} fixed'

const SIGN_IN_STOPPED_WORDING = 'LDAP users cannot sign in: the blocked group {dn} is not found'

function pathOf({ eventType, projectId, messageId }: NotificationRow, issueId?: string): string {
  if (eventType === 'USER_PENDING') return '/admin/users'
  if (eventType === 'LDAP_GROUP_MISSING') return '/admin/ldap-config'
  const base = projectId ? `/projects/${projectId}` : '/dashboard'
  if (issueId) return `${base}/issues/${issueId}${messageId ? '?chat=on' : ''}`
  if (eventType === 'SLA_DIGEST') return `${base}/issues?slaState=overdue,soon_overdue`
  return `${base}/dashboard`
}

export function presentNotification(row: NotificationRow, t: Translate): UserNotification {
  const eventType = NotificationType.parse(row.eventType)
  const { count, status = '', taskKey, group, imported, due } = Facts.parse(row.facts)
  const wording = group?.stopsSignIn ? SIGN_IN_STOPPED_WORDING : WORDING[eventType]
  const issueId = count === 1 ? row.issueIds[0] : undefined
  return {
    id: row.id,
    eventType,
    message: t(imported ? IMPORT_WORDING : wording, {
      person: row.personName ?? 'Drydock',
      issue: row.issueLabel ?? '',
      status: t(status),
      task: taskKey ?? '',
      dn: group?.dn ?? '',
      count,
      ...imported,
      ...due,
    }),
    created: row.created.toISOString(),
    read: row.read,
    projectID: row.projectId,
    projectName: row.projectName,
    path: pathOf(row, issueId),
    metaData: {
      project_id: row.projectId ?? undefined,
      issue_id: issueId,
      message_id: row.messageId ?? undefined,
      jira_issue_key: taskKey,
    },
  }
}
