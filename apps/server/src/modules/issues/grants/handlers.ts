import type { GrantInput, IssueSelection } from '@drydock/contracts'
import type { SomeHandlers } from '../../../access/handlers.ts'
import type { IssueScope } from '../../../access/scopes.ts'
import type { Context } from '../../../platform/context.ts'
import { notFound } from '../../../platform/errors.ts'
import { editSelection, readAssignees } from '../core/index.ts'
import { grantIssues, revokeIssues } from './commands.ts'

const notAssigned = () => notFound('This issue is not assigned to this user.')

async function requireGrant(ctx: Context, issue: IssueScope, userId: string) {
  const grant = (await readAssignees(ctx, issue.id)).find((other) => other.userId === userId)
  if (!grant) throw notAssigned()
  return grant
}

async function grantOne(ctx: Context, issue: IssueScope, grant: GrantInput) {
  await grantIssues(ctx, issue.project.id, [issue.id], grant)
  return requireGrant(ctx, issue, grant.userID)
}

const grantMany = (ctx: Context, body: IssueSelection & GrantInput, inProject?: string) =>
  editSelection(ctx, body, inProject, (projectId, ids) => grantIssues(ctx, projectId, ids, body))

const revokeMany = (ctx: Context, body: IssueSelection & { userID: string }, inProject?: string) =>
  editSelection(ctx, body, inProject, (projectId, ids) =>
    revokeIssues(ctx, projectId, ids, body.userID),
  )

export const grantHandlers = {
  listGrants: (ctx, { issue }) => readAssignees(ctx, issue.id),

  addGrant: (ctx, { issue, body }) => grantOne(ctx, issue, body),

  async updateGrant(ctx, { issue, body }) {
    await requireGrant(ctx, issue, body.userID)
    return grantOne(ctx, issue, body)
  },

  async removeGrant(ctx, { issue, params }) {
    const revoked = await revokeIssues(ctx, issue.project.id, [issue.id], params.userID)
    if (revoked === 0) throw notAssigned()
  },

  grantProjectIssues: (ctx, { project, body }) => grantMany(ctx, body, project.id),
  revokeProjectIssues: (ctx, { project, body }) => revokeMany(ctx, body, project.id),
  grantIssues: (ctx, { body }) => grantMany(ctx, body),
  revokeIssues: (ctx, { body }) => revokeMany(ctx, body),
} satisfies SomeHandlers
