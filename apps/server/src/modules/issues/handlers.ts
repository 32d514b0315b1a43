import type { SomeHandlers } from '../../access/handlers.ts'
import { loadIssueScope } from '../../access/scopes.ts'
import { requireRightsFor, withCvssScore } from './check-edit.ts'
import { changeIssues } from './commands/change-issues.ts'
import { createIssues } from './commands/create-issues.ts'
import { issueSet } from './query/issue-set.ts'
import { readHistory } from './read-history.ts'
import { readIssue } from './read-issue.ts'

const FILTER_VALUES_LIMIT = 100

export const issueHandlers = {
  listProjectIssues: async (ctx, { project, query }) =>
    (await issueSet(ctx, {}, project.id)).list(query),

  queryProjectIssues: async (ctx, { project, query }) =>
    (await issueSet(ctx, query, project.id)).page(query),

  filterProjectIssues: {
    outsideTransaction: async (ctx, { project, query, body }) =>
      (await issueSet(ctx, body, project.id)).page(query),
  },

  listProjectFilterValues: {
    async outsideTransaction(ctx, { project, query: { field, search }, body }) {
      // Without the field's own filter, so that the values not yet chosen are offered too.
      const issues = await issueSet(ctx, { ...body, [field]: undefined }, project.id)
      return issues.group(field, { search, limit: FILTER_VALUES_LIMIT })
    },
  },

  async createIssue(ctx, { project, body }) {
    const [id = ''] = await createIssues(ctx, project.id, [withCvssScore(body)])
    return readIssue(ctx, await loadIssueScope(ctx, id))
  },

  getIssue: (ctx, { issue }) => readIssue(ctx, issue),

  async updateIssue(ctx, { issue, body }) {
    await requireRightsFor(ctx, issue, body)
    await changeIssues(ctx, [{ id: issue.id, edit: withCvssScore(body) }])
    return readIssue(ctx, issue)
  },

  listIssueHistory: (ctx, { issue }) => readHistory(ctx, issue.id),

  listStatusChanges: (ctx, { issue }) => readHistory(ctx, issue.id, ['status']),
} satisfies SomeHandlers
