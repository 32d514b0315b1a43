import { ProjectIssuesPage } from '../../features/issues/core/ProjectIssuesPage.tsx'
import { ISSUE_LIST_PARTS } from './issue-list-parts.ts'

export const ProjectIssues = () => <ProjectIssuesPage parts={ISSUE_LIST_PARTS} />
