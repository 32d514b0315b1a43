import type { StatusPatch } from '@drydock/contracts'
import type { SomeHandlers } from '../../../access/handlers.ts'
import type { Status } from '../../../generated/client.ts'
import type { Context } from '../../../platform/context.ts'
import { takeLock } from '../../../platform/database/sql.ts'
import { conflict, notFound } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { requireExpected } from '../../../platform/expected.ts'
import { ISSUES } from '../../issues/relation/index.ts'
import { listStatuses } from './project-statuses.ts'
import { checkChange, newStatus, withAuthor, withAuthors } from './rules.ts'
import { valueChanges } from '../../../platform/audit/index.ts'

export async function lockStatuses(ctx: Context, projectId: string): Promise<Status[]> {
  await takeLock(ctx, `statuses ${projectId}`)
  return ctx.db.status.findMany({ where: { projectId } })
}

function findStatus(statuses: Status[], name: string): Status {
  const status = statuses.find((candidate) => candidate.name === name)
  if (!status) throw notFound('This project has no such status.')
  return status
}

const keyOf = ({ projectId, name }: Status) => ({ projectId_name: { projectId, name } })

/** Waits for the changes of issues that are under way, and keeps further ones out. */
async function countUses(ctx: Context, { projectId, name }: Status): Promise<number> {
  await ctx.sql
    .execute`SELECT FROM statuses WHERE "projectId" = ${projectId}::uuid AND name = ${name} FOR UPDATE`
  const [{ count }] = await ctx.sql.query<[{ count: number }]>`
    SELECT count(*)::int FROM ${ISSUES} i WHERE "projectId" = ${projectId}::uuid AND status = ${name}`
  return count
}

async function checkMeaning(
  ctx: Context,
  status: Status,
  { resolution = status.resolution, syncing = status.syncing }: StatusPatch,
) {
  if (status.system && (resolution !== status.resolution || syncing !== status.syncing)) {
    throw conflict('A system status keeps its resolution and its direction.')
  }
  // Otherwise its issues would be completed or reopened, though nobody changed them.
  const count = resolution === status.resolution ? 0 : await countUses(ctx, status)
  if (count > 0) {
    throw conflict(
      'The resolution cannot change while {count, plural, one {# issue has} other {# issues have}} this status.',
      { count },
    )
  }
}

export const statusHandlers = {
  listProjectStatuses: async (ctx, { project }) =>
    withAuthors(ctx, await listStatuses(ctx, project.id)),

  async createStatus(ctx, { project, body }) {
    const fields = newStatus(ctx, body, await lockStatuses(ctx, project.id))
    const status = await ctx.db.status.create({ data: { ...fields, projectId: project.id } })
    await emit(ctx, 'status.created', { name: status.name }, project.id)
    return withAuthor(ctx, status)
  },

  async updateStatus(ctx, { project, params, body: { expected, ...body } }) {
    const statuses = await lockStatuses(ctx, project.id)
    const status = findStatus(statuses, params.statusName)
    requireExpected(expected, status)
    await checkMeaning(ctx, status, body)
    const displaced = checkChange(status, body, statuses)
    if (displaced)
      await ctx.db.status.update({ where: keyOf(displaced), data: { listOrder: status.listOrder } })
    const changed = await ctx.db.status.update({ where: keyOf(status), data: body })
    const details = { name: status.name, fields: Object.keys(body) }
    await emit(ctx, 'status.changed', details, project.id, valueChanges('status', status, changed))
    return withAuthor(ctx, changed)
  },

  async deleteStatus(ctx, { project, params }) {
    const status = findStatus(await lockStatuses(ctx, project.id), params.statusName)
    if (status.system) throw conflict('A system status cannot be deleted.')
    const count = await countUses(ctx, status)
    if (count > 0) {
      throw conflict(
        'The status cannot be deleted while {count, plural, one {# issue has} other {# issues have}} it.',
        { count },
      )
    }
    await ctx.db.status.delete({ where: keyOf(status) })
    await emit(ctx, 'status.deleted', { name: status.name }, project.id)
  },
} satisfies SomeHandlers
