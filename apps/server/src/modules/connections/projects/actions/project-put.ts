import { dayOf, ProjectData, Resolution, StatusCreate } from '@drydock/contracts'
import { z } from 'zod'
import type { Context } from '../../../../platform/context.ts'
import { takeLock } from '../../../../platform/database/sql.ts'
import { forbidden } from '../../../../platform/errors.ts'
import { emit } from '../../../../platform/events.ts'
import { ISSUES } from '../../../issues/relation/index.ts'
import { updateProject } from '../../../projects/core/index.ts'
import type { Action, Outgoing } from '../../transport/index.ts'
import { writeEach, type Link } from '../link.ts'
import { readSyncedStatuses } from '../ownership.ts'

/** What a project that was opened on both sides has in common. */
export const PROJECT_DETAILS = {
  name: true,
  description: true,
  projectType: true,
  scope: true,
  startDate: true,
  completionDate: true,
} as const

export const ProjectDetails = z.object(ProjectData.shape).pick(PROJECT_DETAILS)

const { name, displayName, color, icon } = StatusCreate.shape

const CustomStatus = z.object({
  name: name.unwrap(),
  displayName,
  color: color.unwrap(),
  icon: icon.unwrap(),
  syncing: z.enum(['IN', 'OUT']),
  resolution: Resolution.nullable(),
})
type CustomStatus = z.output<typeof CustomStatus>

const ProjectPut = z.object({
  project: ProjectDetails.optional(),
  statuses: z.array(CustomStatus).max(500).optional(),
})

export const PUT_STATUSES: Outgoing = { action: 'project_put' }

export const putProjectDetails = ({ projectId }: Link): Outgoing => ({
  action: 'project_put',
  subjectId: projectId,
})

async function readDetails({ db }: Context, id: string) {
  const project = await db.project.findUniqueOrThrow({ where: { id }, select: PROJECT_DETAILS })
  const { startDate, completionDate } = project
  const days = { startDate: dayOf(startDate), completionDate: dayOf(completionDate) }
  return ProjectDetails.parse({ ...project, ...days })
}

async function readStatuses({ db }: Context, projectId: string): Promise<CustomStatus[]> {
  const statuses = await db.status.findMany({
    where: { projectId, system: false },
    select: {
      name: true,
      displayName: true,
      color: true,
      icon: true,
      syncing: true,
      resolution: true,
    },
    orderBy: { listOrder: 'asc' },
  })
  return statuses.flatMap(({ syncing, ...status }) =>
    syncing === 'NO' ? [] : { ...status, syncing },
  )
}

/** Nothing is deleted: a status that the customer does not have becomes a local one. */
async function applyStatuses(ctx: Context, { id, projectId }: Link, theirs: CustomStatus[]) {
  await takeLock(ctx, `statuses ${projectId}`)
  const ours = await ctx.db.status.findMany({ where: { projectId } })
  let listOrder = Math.max(-1, ...ours.map((status) => status.listOrder))

  for (const { resolution, ...status } of theirs) {
    const key = { projectId, name: status.name }
    const known = ours.find((each) => each.name === status.name)
    if (known?.system) throw forbidden('A system status cannot be changed by the other side.')
    if (!known) {
      await ctx.db.status.create({
        data: { ...status, projectId, resolution, listOrder: ++listOrder },
      })
      await emit(ctx, 'status.created', { name: status.name }, projectId)
      continue
    }
    await ctx.db.status.updateMany({ where: key, data: status })
    if (resolution === known.resolution) continue
    // The resolution of a status in use stays, because changing it would complete or reopen issues.
    await ctx.sql
      .execute`SELECT FROM statuses WHERE "projectId" = ${projectId}::uuid AND name = ${status.name} FOR UPDATE`
    const uses = await ctx.sql.query`
      SELECT FROM ${ISSUES} i WHERE "projectId" = ${projectId}::uuid AND status = ${status.name} LIMIT 1`
    if (uses.length === 0) await ctx.db.status.updateMany({ where: key, data: { resolution } })
  }
  await ctx.db.status.updateMany({
    where: { projectId, system: false, name: { notIn: theirs.map((status) => status.name) } },
    data: { syncing: 'NO' },
  })
  const receivedStatuses = await readSyncedStatuses(ctx, projectId)
  await ctx.db.connection.update({ where: { id }, data: { receivedStatuses } })
}

export const projectPut: Action<z.output<typeof ProjectPut>, Link> = {
  from: 'customer',
  payload: ProjectPut,

  write: (ctx, { projectId }, rows) =>
    writeEach(rows, async ({ subjectId }) =>
      subjectId
        ? { project: await readDetails(ctx, projectId) }
        : { statuses: await readStatuses(ctx, projectId) },
    ),

  async apply(ctx, link, payloads) {
    for (const { project, statuses } of payloads) {
      // Projects that were created separately keep their own name, scope and dates.
      if (project && link.applicationId)
        await updateProject(ctx, link.projectId, { ...project, ownerID: undefined })
      if (statuses) await applyStatuses(ctx, link, statuses)
    }
  },
}
