// The events that people are told of.
import type { DomainEvent } from '../../platform/events.ts'

export const NEWS = [
  'issues.created',
  'issues.changed',
  'issues.granted',
  'message.created',
  'import.finished',
  'user.created',
  'ldap.group_missing',
  'jira.comment_created',
  'jira.comment_updated',
  'jira.comment_deleted',
] as const

export type NewsType = (typeof NEWS)[number]
export type News = DomainEvent<NewsType>

export function isNews(event: News): boolean {
  if (event.type === 'user.created') return event.details.state === 'PENDING'
  if (event.type === 'ldap.group_missing') return true
  if (!event.projectId) return false
  if (event.type === 'import.finished') return true
  // An import is told of once, when it has finished.
  if (event.origin === 'import') return false
  return (
    event.type !== 'issues.changed' ||
    event.details.fields.some((field) => field === 'draft' || field === 'status')
  )
}
