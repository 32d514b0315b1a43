// Every type of notification: its words, who may still read it, and where it leads.
import { translatable, type NotificationType } from '@drydock/contracts'
import type { z } from 'zod'
import type { Facts } from './facts.ts'

interface Place {
  projectId: string | null
  /** Of a notification about one issue. */
  issueId: string | undefined
  messageId: string | null
}

interface Kind {
  wording: (facts: z.output<typeof Facts>) => string
  /** Checked at each reading, since access changes. Readers are those who can see all its issues. */
  shownTo: 'admins' | 'members' | 'staff' | 'readers'
  path: (place: Place) => string
}

const issueOr =
  (page: string) =>
  ({ projectId, issueId, messageId }: Place) => {
    const base = projectId ? `/projects/${projectId}` : '/dashboard'
    return issueId ? `${base}/issues/${issueId}${messageId ? '?chat=on' : ''}` : `${base}/${page}`
  }

const IMPORTED =
  '{person} imported a scan: {created, number} new, {reopened, number} reopened, {closed, number} fixed'

const ANSWERS = {
  approved: '{person} approved your request on {issue}',
  refused: '{person} refused your request on {issue}',
  upheld: '{person} reviewed the accepted risk of {issue}, and kept it',
  revoked: '{person} reviewed the accepted risk of {issue}, and ended it',
}

export const KINDS: Record<NotificationType, Kind> = {
  NEW_ISSUE: {
    wording: (facts) =>
      facts.imported ? IMPORTED : '{person} added {count, plural, =1 {{issue}} other {# issues}}',
    shownTo: 'readers',
    path: issueOr('dashboard'),
  },
  ISSUE_STATUS_CHANGE: {
    wording: (facts) =>
      facts.imported
        ? IMPORTED
        : '{person} moved {count, plural, =1 {{issue} to {status}} other {# issues to another status}}',
    shownTo: 'readers',
    path: issueOr('dashboard'),
  },
  ISSUE_ASSIGNED: {
    wording: () => '{person} assigned you {count, plural, =1 {{issue}} other {# issues}}',
    shownTo: 'readers',
    path: issueOr('dashboard'),
  },
  ISSUE_EXPLOITED: {
    wording: () =>
      translatable(
        '{count, plural, =1 {{issue} is} other {# issues are}} now known to be exploited',
      ),
    shownTo: 'readers',
    path: issueOr('issues?kev=true&sort=priority'),
  },
  ACCEPTANCE_REQUESTED: {
    wording: ({ request }) =>
      request === 'deadline'
        ? '{person} asks for a later deadline on {issue}'
        : '{person} asks to accept the risk of {count, plural, =1 {{issue}} other {# issues}}',
    shownTo: 'readers',
    path: issueOr('risks?view=waiting'),
  },
  ACCEPTANCE_ANSWERED: {
    wording: ({ answer = 'approved' }) => ANSWERS[answer],
    shownTo: 'readers',
    path: issueOr('risks'),
  },
  ACCEPTANCE_ENDING: {
    wording: () => 'The accepted risk of {count, plural, =1 {{issue}} other {# issues}} ends soon',
    shownTo: 'readers',
    path: issueOr('risks?view=ending'),
  },
  ACCEPTANCE_REVIEW: {
    wording: () =>
      'Review the accepted risk of {count, plural, =1 {{issue}} other {# issues}}, now known to be exploited',
    shownTo: 'readers',
    path: issueOr('risks?view=waiting'),
  },
  NEW_CHAT_MESSAGE: {
    wording: () => '{person} wrote on {issue}',
    shownTo: 'readers',
    path: issueOr('dashboard'),
  },
  MENTION: {
    wording: () => '{person} mentioned you on {issue}',
    shownTo: 'readers',
    path: issueOr('dashboard'),
  },
  REVIEW_REQUESTED: {
    wording: () => '{person} asks for a review of {count, plural, =1 {{issue}} other {# issues}}',
    shownTo: 'readers',
    path: issueOr('issues?draft=true&review=requested'),
  },
  REVIEW_ANSWERED: {
    wording: ({ approved }) =>
      approved
        ? '{person} approved {count, plural, =1 {{issue}} other {# issues}}'
        : '{person} asks for changes to {count, plural, =1 {{issue}} other {# issues}}',
    shownTo: 'readers',
    path: issueOr('issues?draft=true'),
  },
  SLA_DIGEST: {
    wording: () => 'Deadlines: {overdue, number} overdue, {soon, number} due soon',
    shownTo: 'readers',
    path: issueOr('issues?slaState=overdue,soon_overdue'),
  },
  RULE_NEEDS_ATTENTION: {
    wording: () => 'A rule has failed, or waits for consent to create Jira tasks',
    shownTo: 'staff',
    path: ({ projectId }) => (projectId ? `/projects/${projectId}/rules` : '/admin/rules'),
  },
  USER_PENDING: {
    wording: () => '{person} has registered and waits for approval',
    shownTo: 'admins',
    path: () => '/admin/users',
  },
  LDAP_GROUP_MISSING: {
    wording: ({ group }) =>
      group?.stopsSignIn
        ? 'LDAP users cannot sign in: the blocked group {dn} is not found'
        : 'The LDAP group {dn} is not found, so its members lose their role or their team',
    shownTo: 'admins',
    path: () => '/admin/ldap-config',
  },
  BACKUP_FAILED: {
    wording: () => 'A backup could not be written to its folder',
    shownTo: 'admins',
    path: () => '/admin/backups',
  },
  LINKED_PROJECT_REFUSED: {
    wording: () => "The testers' instance has refused to open this project",
    shownTo: 'members',
    path: issueOr('dashboard'),
  },
  SOURCE_LATE: {
    wording: () =>
      'The source {source} has had no scan for {days, plural, one {# day} other {# days}}',
    shownTo: 'staff',
    path: issueOr('imports?tab=sources'),
  },
  REPORT_DELIVERED: {
    wording: () => 'A version of the report is ready for you to read',
    shownTo: 'members',
    path: issueOr('reports'),
  },
  CREATED_JIRA_COMMENT: {
    wording: () => 'A comment was added to {task}, the Jira task of {issue}',
    shownTo: 'readers',
    path: issueOr('dashboard'),
  },
  UPDATED_JIRA_COMMENT: {
    wording: () => 'A comment was changed in {task}, the Jira task of {issue}',
    shownTo: 'readers',
    path: issueOr('dashboard'),
  },
  DELETED_JIRA_COMMENT: {
    wording: () => 'A comment was deleted from {task}, the Jira task of {issue}',
    shownTo: 'readers',
    path: issueOr('dashboard'),
  },
}
