import { AllIssuesPage } from '../../features/issues/core/AllIssuesPage.tsx'
import { ISSUE_LIST_PARTS } from './issue-list-parts.ts'

export const AllIssues = () => <AllIssuesPage parts={ISSUE_LIST_PARTS} />
