// What a leaver owns and holds goes to a successor.
import type { HandoverResult, Holding } from '@drydock/contracts'
import type { SomeHandlers } from '../../../access/handlers.ts'
import { OWN_GRANTS } from '../../../access/own-access.ts'
import type { Context } from '../../../platform/context.ts'
import { sql } from '../../../platform/database/sql.ts'
import { invalidField, notFound } from '../../../platform/errors.ts'
import { grantIssues, revokeIssues } from '../../issues/grants/index.ts'
import { ISSUES } from '../../issues/relation/index.ts'
import { isReadOnlyMember, lockTeam, setMembers } from '../../projects/teams/index.ts'
import { loadUser } from '../users/index.ts'
import { isWritingRole } from '../../../access/policy.ts'

/** As `g`. What a group holds stays with the group. */
const OPEN_GRANTS = sql`${OWN_GRANTS} g JOIN ${ISSUES} i ON i.id = g."issueId" AND i.resolution IS NULL`

/** In one project, or in all. */
async function readHoldings(ctx: Context, userId: string, projectId?: string): Promise<Holding[]> {
  const rows = await ctx.sql.query<Holding[]>`
    SELECT json_build_object('id', p.id, 'name', p.name) AS project, m.level = 'OWNER' AS "isOwner",
      (SELECT count(*)::int FROM ${OPEN_GRANTS} WHERE g."userId" = m."userId" AND g."projectId" = p.id) AS "openIssues"
    FROM members m JOIN projects p ON p.id = m."projectId"
    WHERE m."userId" = ${userId}::uuid AND ${projectId ? sql`p.id = ${projectId}::uuid` : sql`TRUE`}
    ORDER BY p.name, p.id`
  if (projectId && rows.length === 0) throw notFound('This user is not a member of the project.')
  return rows.filter(({ isOwner, openIssues }) => isOwner || openIssues > 0)
}

async function handOverIssues(
  ctx: Context,
  projectId: string,
  userId: string,
  successorId: string,
) {
  const isReader = await isReadOnlyMember(ctx, projectId, successorId)
  const grants = await ctx.sql.query<{ level: 'READ' | 'EDIT'; ids: string[] }[]>`
    SELECT g.level, array_agg(i.id) AS ids FROM ${OPEN_GRANTS}
    WHERE g."userId" = ${userId}::uuid AND g."projectId" = ${projectId}::uuid GROUP BY 1`
  const held = await ctx.sql.query<{ issueId: string }[]>`
    SELECT "issueId" FROM ${OWN_GRANTS} g
    WHERE "userId" = ${successorId}::uuid AND "projectId" = ${projectId}::uuid AND level = 'EDIT'`
  const editedIds = new Set(held.map(({ issueId }) => issueId))
  for (const { level, ids } of grants) {
    // The successor loses no right that they have, and gets none that their level forbids.
    const given = ids.filter((id) => !editedIds.has(id))
    await grantIssues(ctx, projectId, given, {
      userID: successorId,
      level: isReader ? 'READ' : level,
    })
    await revokeIssues(ctx, projectId, ids, userId)
  }
  return grants.reduce((sum, { ids }) => sum + ids.length, 0)
}

async function handOver(ctx: Context, userId: string, successorId: string, inProject?: string) {
  const holdings = await readHoldings(ctx, userId, inProject)
  const successor = await ctx.db.user.findFirst({
    where: { id: successorId, state: 'ACTIVE', deleted: null },
  })
  if (!successor || successorId === userId)
    throw invalidField('successorID', 'The successor must be another, active user.')
  if (!isWritingRole(successor.role) && holdings.some(({ isOwner }) => isOwner))
    throw invalidField(
      'successorID',
      'Only someone with the editor or admin role can manage a project.',
    )

  const result: HandoverResult = { projects: 0, issues: 0 }
  // In the order of their ids, in which others lock the teams too.
  for (const { project } of holdings.toSorted((a, b) => (a.project.id < b.project.id ? -1 : 1))) {
    if ((await lockTeam(ctx, project.id)).get(userId) === 'OWNER') {
      await setMembers(ctx, project.id, [{ userId: successorId, level: 'OWNER' }])
      result.projects++
    }
    result.issues += await handOverIssues(ctx, project.id, userId, successorId)
  }
  return result
}

export const handoverHandlers = {
  listUserHoldings: async (ctx, { params }) =>
    readHoldings(ctx, (await loadUser(ctx, params.userID)).id),

  handOverUser: async (ctx, { params, body }) =>
    handOver(ctx, (await loadUser(ctx, params.userID)).id, body.successorID),

  listMemberHoldings: (ctx, { project, params }) => readHoldings(ctx, params.userID, project.id),

  handOverMember: (ctx, { project, params, body }) =>
    handOver(ctx, params.userID, body.successorID, project.id),
} satisfies SomeHandlers
