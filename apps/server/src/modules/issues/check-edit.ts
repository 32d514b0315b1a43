// Checks on what a person or a bot sends, before it becomes an edit.
import type { IssueAbilities, IssuePatch } from '@drydock/contracts'
import { scoreCvssVector } from '@drydock/contracts/cvss'
import { requireIssueAbility } from '../../access/authorize.ts'
import type { IssueScope } from '../../access/scopes.ts'
import type { Context } from '../../platform/context.ts'
import { invalidField } from '../../platform/errors.ts'
import { listStatuses } from '../statuses/index.ts'

/** Every field that is not named here takes `edit`. */
const ABILITY_BY_FIELD = new Map<string, keyof IssueAbilities>([
  ['status', 'progress'],
  ['comment', 'progress'],
  ['version', 'progress'],
  ['reopenOn', 'decide'],
  ['sla', 'decide'],
  ['slaRecalculate', 'decide'],
])

/** The abilities that a change takes on issues with these rights. */
export async function abilitiesFor(
  ctx: Context,
  { project, can }: { project: { id: string }; can: IssueAbilities },
  patch: IssuePatch,
): Promise<(keyof IssueAbilities)[]> {
  const needed = Object.entries(patch)
    .filter(([field, value]) => field !== 'slaRecalculate' || value !== false)
    .map(([field]) => ABILITY_BY_FIELD.get(field) ?? 'edit')
  if (patch.status !== undefined && !can.decide) {
    const statuses = await listStatuses(ctx, project.id)
    if (statuses.some(({ name, resolution }) => name === patch.status && resolution))
      needed.push('decide')
  }
  return ['progress', ...needed]
}

export async function requireRightsFor(ctx: Context, issue: IssueScope, patch: IssuePatch) {
  for (const ability of await abilitiesFor(ctx, issue, patch)) requireIssueAbility(issue, ability)
}

/** Clients send the deadline back with each change of status. That must not pin it as set by hand. */
export async function withoutEchoedDeadline(
  { db }: Context,
  { id }: IssueScope,
  patch: IssuePatch,
): Promise<IssuePatch> {
  const { sla, ...rest } = patch
  if (sla === undefined || patch.status === undefined) return patch
  return (await db.issue.count({ where: { id, sla: sla && new Date(sla) } })) > 0 ? rest : patch
}

/** A vector brings its score, and takes it away again when it is removed. */
export function withCvssScore<Edit extends IssuePatch>(edit: Edit): Edit {
  if (edit.cvssVector === undefined) return edit
  if (edit.cvssVector === null) return { ...edit, cvssScore: edit.cvssScore ?? null }
  const result = scoreCvssVector(edit.cvssVector)
  if ('problem' in result)
    throw invalidField('cvssVector', 'The CVSS vector is not valid: {problem}.', result)
  return { ...edit, cvssScore: edit.cvssScore ?? result.score }
}
