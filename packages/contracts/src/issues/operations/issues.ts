import { z } from 'zod'
import { operation } from '../../operation.ts'
import { pageOf, Paging } from '../../common.ts'
import { FilterValue, FilterValuesQuery, IssueFilter } from '../schemas/filters.ts'
import {
  Issue,
  IssueChange,
  IssueCreate,
  IssueParams,
  IssuePatch,
  IssueSummary,
} from '../schemas/issues.ts'
import { ProjectParams } from '../../projects/schemas/projects.ts'

const IssuePage = pageOf(IssueSummary)

export const issueOperations = {
  listProjectIssues: operation({
    method: 'GET',
    path: '/projects/:projectID/issues/',
    summary: "List a project's issues",
    access: 'project:view',
    params: ProjectParams,
    query: Paging,
    response: z.array(IssueSummary),
  }),
  queryProjectIssues: operation({
    method: 'GET',
    path: '/projects/:projectID/issues/filter/',
    summary: "Filter a project's issues by the query string",
    access: 'project:view',
    params: ProjectParams,
    query: IssueFilter.extend(Paging.shape),
    response: IssuePage,
  }),
  filterProjectIssues: operation({
    method: 'POST',
    path: '/projects/:projectID/issues/filter/',
    summary: "Filter a project's issues",
    access: 'project:view',
    params: ProjectParams,
    query: Paging,
    body: IssueFilter,
    response: IssuePage,
  }),
  listProjectFilterValues: operation({
    method: 'POST',
    path: '/projects/:projectID/issues/filter/values/',
    summary:
      'Count the commonest values of one field among the issues that match the rest of a filter',
    access: 'project:view',
    params: ProjectParams,
    query: FilterValuesQuery,
    body: IssueFilter,
    response: z.array(FilterValue),
  }),
  createIssue: operation({
    method: 'POST',
    path: '/projects/:projectID/issues/',
    summary: 'Write an issue',
    access: 'project:writeIssues',
    params: ProjectParams,
    body: IssueCreate,
    response: Issue,
    status: 201,
  }),
  getIssue: operation({
    method: 'GET',
    path: '/issues/:issueID/',
    summary: 'Get an issue',
    access: 'issue:view',
    params: IssueParams,
    response: Issue,
  }),
  updateIssue: operation({
    method: 'PATCH',
    path: '/issues/:issueID/',
    summary: 'Change an issue',
    access: 'issue:progress',
    params: IssueParams,
    body: IssuePatch,
    response: Issue,
  }),
  listIssueHistory: operation({
    method: 'GET',
    path: '/issues/:issueID/history/',
    summary: "List an issue's changes of status, score and deadline, oldest first",
    access: 'issue:view',
    params: IssueParams,
    response: z.array(IssueChange),
  }),
  listStatusChanges: operation({
    method: 'GET',
    path: '/issues/:issueID/status_changes',
    summary: "List an issue's changes of status, oldest first",
    access: 'issue:view',
    params: IssueParams,
    response: z.array(IssueChange),
  }),
}
