import {
  MessageSideBadge,
  pollWhileUndelivered,
  ReadersNote,
  SharingNotice,
} from '../../features/connections/core/index.ts'
import { IssuePanel, type IssuePanelProps } from '../../features/issues/core/detail/IssuePanel.tsx'
import { JiraTasks } from '../../features/jira/core/index.ts'
import { IssueExtensionsContext, type IssueExtensions } from '../../lib/extensions.ts'

const EXTENSIONS: IssueExtensions = {
  IssueNotice: SharingNotice,
  IssueSection: JiraTasks,
  MessageBadge: MessageSideBadge,
  ComposerNote: ReadersNote,
  chatRefetchInterval: pollWhileUndelivered,
}

/** An issue and its chat, with what Jira and connections add to them. */
export const OpenIssue = (props: IssuePanelProps) => (
  <IssueExtensionsContext value={EXTENSIONS}>
    <IssuePanel {...props} />
  </IssueExtensionsContext>
)
