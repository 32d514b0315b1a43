import { CHECKLIST_LIMITS, Id, Name, text } from '@drydock/contracts'
import { maskCredentials } from '@drydock/contracts/masking'
import { z } from 'zod'
import { requireRoom } from '../../../../access/license.ts'
import { distinct } from '../../../../platform/collections.ts'
import type { Context } from '../../../../platform/context.ts'
import { takeLock } from '../../../../platform/database/sql.ts'
import { invalid } from '../../../../platform/errors.ts'
import { emit } from '../../../../platform/events.ts'
import { checkSize, requireChecklistsFit, treeOf } from '../../../projects/checklists/index.ts'
import type { Action } from '../../transport/index.ts'
import { liveShares, localId, writeEach, type Link } from '../link.ts'
import { truncate } from '../truncate.ts'

const Item = z.object({
  id: Id,
  parentID: Id.nullable(),
  title: text(CHECKLIST_LIMITS.title),
  description: text(CHECKLIST_LIMITS.text).default(''),
  state: z.enum(['done', 'not_done', 'inapplicable']),
  note: text(CHECKLIST_LIMITS.text).default(''),
  issueIDs: z.array(Id).max(100).default([]),
})

const Content = z.object({ name: Name, items: z.array(Item).max(CHECKLIST_LIMITS.items) })
type Content = z.output<typeof Content>

const ChecklistPut = z.object({ id: Id, checklist: Content.nullable() })

async function readContent(ctx: Context, link: Link, id: string): Promise<Content | null> {
  const checklist = await ctx.db.checklist.findUnique({
    where: { id, projectId: link.projectId },
    include: { items: true },
  })
  if (!checklist) return null
  const shares = await liveShares(
    ctx,
    link,
    checklist.items.flatMap(({ issueIds }) => issueIds),
  )
  const shared = new Set(shares.map(({ issueId }) => issueId))
  return {
    name: checklist.name,
    items: treeOf(checklist.items).map(({ row }) => ({
      id: row.id,
      parentID: row.parentId,
      title: truncate(maskCredentials(row.title), CHECKLIST_LIMITS.title),
      description: truncate(maskCredentials(row.description), CHECKLIST_LIMITS.text),
      state: row.state,
      note: truncate(maskCredentials(row.note), CHECKLIST_LIMITS.text),
      issueIDs: row.issueIds.filter((issueId) => shared.has(issueId)),
    })),
  }
}

function checkTree({ items }: Content) {
  const depths = new Map<string, number>()
  for (const { id, parentID } of items) {
    const above = parentID === null ? -1 : depths.get(parentID)
    if (above === undefined || depths.has(id))
      throw invalid('Each item of a checklist comes once, after its parent.')
    checkSize(depths.size + 1, above + 1)
    depths.set(id, above + 1)
  }
}

async function store(ctx: Context, link: Link, checklistId: string, content: Content) {
  const { projectId } = link
  const { name, items } = content
  checkTree(content)
  await takeLock(ctx, `checklist ${checklistId}`)
  const before = await ctx.db.checklist.findUnique({
    where: { id: checklistId },
    select: { items: { where: { folded: true }, select: { id: true } } },
  })
  if (!before) await requireRoom(ctx, 'checklists')
  await ctx.db.checklist.upsert({
    where: { id: checklistId },
    create: { id: checklistId, projectId, name, created: ctx.clock.now() },
    update: { name, items: { deleteMany: {} } },
  })

  const wireIds = distinct(items.flatMap(({ issueIDs }) => issueIDs))
  const shares = await ctx.db.sharedIssue.findMany({
    where: { projectId, received: true, wireId: { in: wireIds } },
  })
  const issueIds = new Map(shares.map(({ wireId, issueId }) => [wireId, issueId]))
  const folded = new Set(before?.items.map(({ id }) => id))
  const itemId = (wireId: string) => localId(link, `${checklistId} ${wireId}`)
  await ctx.db.checklistItem.createMany({
    data: items.map(({ id, parentID, issueIDs, ...fields }, position) => ({
      ...fields,
      id: itemId(id),
      checklistId,
      parentId: parentID && itemId(parentID),
      position,
      folded: folded.has(itemId(id)),
      issueIds: issueIDs.flatMap((wireId) => issueIds.get(wireId) ?? []),
    })),
  })
  await requireChecklistsFit(ctx, projectId)
  if (before) await emit(ctx, 'checklist.changed', { checklistId, fields: ['items'] }, projectId)
  else await emit(ctx, 'checklist.created', { checklistId, name }, projectId)
}

/** A checklist that the testers have deleted stays here, as this side's own. */
export const checklistPut: Action<z.output<typeof ChecklistPut>, Link> = {
  from: 'testers',
  payload: ChecklistPut,

  write: (ctx, link, rows) =>
    writeEach(rows, async ({ subjectId: id }) =>
      id ? { id, checklist: await readContent(ctx, link, id) } : undefined,
    ),

  async apply(ctx, link, [payload]) {
    if (!payload) return
    const id = localId(link, payload.id)
    const others = link.receivedChecklistIds.filter((each) => each !== id)
    if (payload.checklist) await store(ctx, link, id, payload.checklist)
    await ctx.db.connection.update({
      where: { id: link.id },
      data: { receivedChecklistIds: payload.checklist ? [...others, id] : others },
    })
  },
}
