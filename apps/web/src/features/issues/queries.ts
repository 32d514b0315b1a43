import { DEFAULT_PAGE_SIZE, type GroupField, type IssueFilterInput } from '@drydock/contracts'
import { useQuery } from '@tanstack/react-query'
import { apiQuery } from '../../lib/api.ts'

export const issueQuery = (issueID: string) => apiQuery('getIssue', { params: { issueID } })

export const historyQuery = (issueID: string) =>
  apiQuery('listIssueHistory', { params: { issueID } })

export const issuePageQuery = (projectID: string, filter: IssueFilterInput, page: number) =>
  apiQuery('filterProjectIssues', {
    params: { projectID },
    query: { offset: (page - 1) * DEFAULT_PAGE_SIZE, limit: DEFAULT_PAGE_SIZE },
    body: filter,
  })

export const filterValuesQuery = (
  projectID: string,
  filter: IssueFilterInput,
  field: GroupField,
  search?: string,
) =>
  apiQuery('listProjectFilterValues', {
    params: { projectID },
    query: { field, search },
    body: { ...filter, [field]: undefined, sort: undefined },
  })

export const useStatuses = (projectID: string) =>
  useQuery(apiQuery('listProjectStatuses', { params: { projectID } })).data ?? []
