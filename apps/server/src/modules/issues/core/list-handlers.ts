import type { FilterValuesQuery, IssueFilter, Status } from '@drydock/contracts'
import type { SomeHandlers } from '../../../access/handlers.ts'
import { visibleProjects } from '../../../access/visibility.ts'
import type { Context } from '../../../platform/context.ts'
import { invalidField } from '../../../platform/errors.ts'
import { issueSet } from './query/issue-set.ts'

const FILTER_VALUES_LIMIT = 100

/** Counts without the field's own filter, so that the values not yet chosen are offered too. */
async function filterValues(
  ctx: Context,
  { field, name, search }: FilterValuesQuery,
  filter: IssueFilter,
  projectId?: string,
) {
  const options = { search, limit: FILTER_VALUES_LIMIT }
  if (field !== 'customFields') {
    const others = {
      ...filter,
      [field]: undefined,
      ...(field === 'projectID' && { project: undefined }),
    }
    return (await issueSet(ctx, others, projectId)).group(field, options)
  }
  if (!name) throw invalidField('name', 'Name the custom field whose values you want.')
  const customFields = filter.customFields?.filter(([other]) => other !== name)
  const issues = await issueSet(ctx, { ...filter, customFields }, projectId)
  return issues.group({ customField: name }, options)
}

export const listHandlers = {
  listProjectIssues: async (ctx, { project, query }) =>
    (await issueSet(ctx, {}, project.id)).list(query),

  queryProjectIssues: async (ctx, { project, query }) =>
    (await issueSet(ctx, query, project.id)).page(query),

  filterProjectIssues: {
    outsideTransaction: async (ctx, { project, query, body }) =>
      (await issueSet(ctx, body, project.id)).page(query),
  },

  filterIssues: {
    outsideTransaction: async (ctx, { query, body }) => (await issueSet(ctx, body)).page(query),
  },

  listProjectFilterValues: {
    outsideTransaction: (ctx, { project, query, body }) =>
      filterValues(ctx, query, body, project.id),
  },

  listFilterValues: {
    outsideTransaction: (ctx, { query, body }) => filterValues(ctx, query, body),
  },

  listIssueStatuses: ({ db, actor }): Promise<Status[]> =>
    db.status.findMany({
      where: { project: visibleProjects(actor) },
      orderBy: [{ listOrder: 'asc' }, { name: 'asc' }, { projectId: 'asc' }],
      distinct: 'name',
    }),
} satisfies SomeHandlers
