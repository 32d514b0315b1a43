// What Jira and connections add to an open issue and its chat. `app/extended` hands it in,
// so that issues and chat import neither.
import type { Issue, Message, Thread } from '@drydock/contracts'
import { createContext, use, type ComponentType } from 'react'

export interface IssueExtensions {
  /** Below an issue's status. */
  IssueNotice: ComponentType<{ issue: Issue }>
  /** Above an issue's history. */
  IssueSection: ComponentType<{ issue: Issue }>
  /** Beside the author and time of a chat message. */
  MessageBadge: ComponentType<{ message: Message }>
  /** Below the message that is being written. */
  ComposerNote: ComponentType<{ issue: Issue; internal: boolean }>
  /** The milliseconds after which a chat is read again, or false while live updates are enough. */
  chatRefetchInterval: (threads: Thread[] | undefined) => number | false
}

export const IssueExtensionsContext = createContext<IssueExtensions | undefined>(undefined)

export function useIssueExtensions(): IssueExtensions {
  const extensions = use(IssueExtensionsContext)
  if (!extensions) throw new Error('This screen must be inside an IssueExtensionsContext')
  return extensions
}
