import {
  MessageSideBadge,
  ReadersNote,
  SharingNotice,
  pollWhileUndelivered,
} from '../../features/connections/index.ts'
import { AllIssuesPage } from '../../features/issues/AllIssuesPage.tsx'
import { ProjectIssuesPage } from '../../features/issues/ProjectIssuesPage.tsx'
import { ExportButton, JiraTasks } from '../../features/jira/index.ts'
import { IssueExtensionsContext, type IssueExtensions } from '../../lib/extensions.ts'

const EXTENSIONS: IssueExtensions = {
  IssueNotice: SharingNotice,
  IssueSection: JiraTasks,
  BulkAction: ExportButton,
  MessageBadge: MessageSideBadge,
  ComposerNote: ReadersNote,
  chatRefetchInterval: pollWhileUndelivered,
}

export const AllIssues = () => (
  <IssueExtensionsContext value={EXTENSIONS}>
    <AllIssuesPage />
  </IssueExtensionsContext>
)

export const ProjectIssues = () => (
  <IssueExtensionsContext value={EXTENSIONS}>
    <ProjectIssuesPage />
  </IssueExtensionsContext>
)
