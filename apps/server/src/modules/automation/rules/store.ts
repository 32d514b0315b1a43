import { LIMITS, type Rule as RuleReply, type RuleCreate, type RulePatch } from '@drydock/contracts'
import type { Rule } from '../../../generated/client.ts'
import type { Context, UserActor } from '../../../platform/context.ts'
import { takeLock } from '../../../platform/database/sql.ts'
import { conflict, notFound } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { requireExpected } from '../../../platform/expected.ts'
import { presentError } from '../../../platform/stored-phrases.ts'
import { presentUserSummary } from '../../accounts/users/index.ts'
import { NO_ERROR } from './failures.ts'
import { markEarlierMatches } from './marks.ts'
import { actionsOf, checkRule } from './rights.ts'
import { valueChanges } from '../../../platform/audit/index.ts'

/** Null for the rules of all projects. */
type ProjectId = string | null

const ruleNotFound = () => notFound('There is no such rule here.')

export async function readRules(
  ctx: Context,
  projectId: ProjectId,
  id?: string,
): Promise<RuleReply[]> {
  const rules = await ctx.db.rule.findMany({
    where: { projectId, id },
    include: { author: true, _count: { select: { tasks: { where: { needsConsent: true } } } } },
    orderBy: { position: 'asc' },
  })
  return rules.map(({ author, _count: counts, ...rule }) => ({
    ...rule,
    ...presentError(rule),
    projectID: projectId,
    actions: actionsOf(rule),
    author: presentUserSummary(author),
    waitingTasks: counts.tasks,
  }))
}

export async function readRule(ctx: Context, { projectId, id }: Rule): Promise<RuleReply> {
  const [rule] = await readRules(ctx, projectId, id)
  if (!rule) throw ruleNotFound()
  return rule
}

const lockRules = (ctx: Context, projectId: ProjectId) => takeLock(ctx, `rules ${projectId}`)

export async function lockRule(ctx: Context, projectId: ProjectId, id: string): Promise<Rule> {
  await lockRules(ctx, projectId)
  const rule = await ctx.db.rule.findFirst({ where: { id, projectId } })
  if (!rule) throw ruleNotFound()
  return rule
}

export async function createRule(
  ctx: Context<UserActor>,
  projectId: ProjectId,
  fields: RuleCreate,
) {
  await lockRules(ctx, projectId)
  const position = await ctx.db.rule.count({ where: { projectId } })
  if (position >= LIMITS.rules)
    throw conflict('There can be at most {max} rules here.', { max: LIMITS.rules })
  await checkRule(ctx, { ...fields, projectId })
  const rule = await ctx.db.rule.create({
    data: { enabled: true, ...fields, projectId, position, authorId: ctx.actor.id },
  })
  await markEarlierMatches(ctx, rule)
  await emit(
    ctx,
    'rule.created',
    { name: rule.name },
    projectId,
    valueChanges('rule', { name: rule.name }, rule),
  )
  return rule
}

/** Numbers the rules from 0, with `moved` at its place. */
async function arrange(
  ctx: Context,
  projectId: ProjectId,
  moved?: { id: string; position: number },
) {
  const rules = await ctx.db.rule.findMany({ where: { projectId }, orderBy: { position: 'asc' } })
  const ids = rules.map(({ id }) => id).filter((id) => id !== moved?.id)
  if (moved) ids.splice(moved.position, 0, moved.id)
  await ctx.sql.execute`
    UPDATE rules SET position = array_position(${ids}::uuid[], id) - 1 WHERE id = ANY(${ids}::uuid[])`
}

/** Whoever changes what a rule does, or turns it on, becomes its author. So nobody borrows another's rights. */
export async function updateRule(
  ctx: Context<UserActor>,
  saved: Rule,
  { expected, position, ...patch }: RulePatch,
) {
  const { id, projectId } = saved
  requireExpected(expected, saved)
  const { filter = saved.filter, actions = actionsOf(saved) } = patch
  const takesOver = Boolean(patch.enabled) || (patch.filter ?? patch.actions) !== undefined
  if (takesOver) await checkRule(ctx, { projectId, filter, actions })
  const rule = await ctx.db.rule.update({
    where: { id },
    data: { ...patch, ...(takesOver && { authorId: ctx.actor.id, ...NO_ERROR }) },
  })
  if (filter !== saved.filter || (rule.enabled && !saved.enabled))
    await markEarlierMatches(ctx, rule)
  if (position !== undefined) await arrange(ctx, projectId, { id, position })
  const fields = [...Object.keys(patch), ...(position === undefined ? [] : ['position'])]
  await emit(
    ctx,
    'rule.changed',
    { name: rule.name, fields },
    projectId,
    valueChanges('rule', saved, rule),
  )
  return rule
}

export async function deleteRule(ctx: Context, { id, name, projectId }: Rule) {
  await ctx.db.rule.delete({ where: { id } })
  await arrange(ctx, projectId)
  await emit(ctx, 'rule.deleted', { name }, projectId)
}
