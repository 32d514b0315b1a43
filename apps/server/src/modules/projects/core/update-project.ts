import { COMPLETION_BEFORE_START, type ProjectPatch } from '@drydock/contracts'
import { lockProject } from '../../../access/scopes.ts'
import type { Context } from '../../../platform/context.ts'
import { invalidField } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { requireUsableGroup } from '../groups/index.ts'
import { setMembers } from '../teams/index.ts'
import { valueChanges } from '../../../platform/audit/index.ts'

export async function updateProject(
  ctx: Context,
  id: string,
  patch: Omit<ProjectPatch, 'expected'>,
) {
  const { groupID, ownerID, ...fields } = patch
  if (ownerID) await setMembers(ctx, id, [{ userId: ownerID, level: 'OWNER' }])
  if (groupID) await requireUsableGroup(ctx, groupID)
  await lockProject(ctx, id)
  const before = await ctx.db.project.findUniqueOrThrow({ where: { id } })
  const after = await ctx.db.project.update({
    where: { id },
    data: {
      ...fields,
      groupId: groupID,
      startDate: patch.startDate && new Date(patch.startDate),
      completionDate: patch.completionDate && new Date(patch.completionDate),
    },
  })
  // Checked on the locked row, since a patch may bring only one of the two.
  if (after.completionDate < after.startDate)
    throw invalidField('completionDate', COMPLETION_BEFORE_START)
  // Clients send back what they read, and these two set all the issues in motion.
  const unchanged: string[] = (['exposure', 'deadlineBasis'] as const).filter(
    (field) => patch[field] === before[field],
  )
  const given = Object.entries(patch).filter(
    ([field, value]) => value !== undefined && !unchanged.includes(field),
  )
  const details = { fields: given.map(([field]) => field) }
  await emit(ctx, 'project.changed', details, id, valueChanges('project', before, after))
}
