import {
  MAX_CARDS,
  type CardCreate,
  type CardDraft,
  type CardPatch,
  type DashboardPatch,
} from '@drydock/contracts'
import type { ProjectScope } from '../../../access/scopes.ts'
import type { Context, UserActor } from '../../../platform/context.ts'
import { conflict, invalidField } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { requireExpected } from '../../../platform/expected.ts'
import { findCard, openBoard, type StoredCard } from './board.ts'
import { problemOf, readCardReferences, wellFormed } from './check-card.ts'
import { valueChanges } from '../../../platform/audit/index.ts'

type Scope = ProjectScope | undefined

export async function checkedDraft(
  ctx: Context,
  project: Scope,
  input: CardDraft,
): Promise<CardDraft> {
  const card = wellFormed(input, project)
  const problem = problemOf(card, await readCardReferences(ctx, project, [card]))
  if (problem) throw invalidField('query', problem)
  return card
}

function requireMatch<Id>(
  field: 'id' | 'dashboardId',
  what: string,
  given: Id | undefined,
  actual: Id,
) {
  if (given === undefined || given === actual) return
  throw invalidField(field, 'Mismatch: the {what} id in the body is not the one in the call.', {
    what,
  })
}

export async function addCard(
  ctx: Context<UserActor>,
  project: Scope,
  input: CardCreate,
): Promise<StoredCard> {
  const board = await openBoard(ctx, project)
  requireMatch('dashboardId', 'dashboard', input.dashboardId, board.id)
  if (board.cards.length >= MAX_CARDS)
    throw conflict('A dashboard has at most {max} cards.', { max: MAX_CARDS })
  const position = Math.max(-1, ...board.cards.map(({ metaData }) => metaData.position ?? 0)) + 1
  const card = {
    ...(await checkedDraft(ctx, project, input)),
    name: input.name,
    metaData: { position, ...input.metaData },
  }
  const { id } = await ctx.db.card.create({ data: { ...card, dashboardId: board.key } })
  await emit(ctx, 'card.created', { cardId: id, name: card.name }, project?.id)
  return { ...card, id, dashboardId: board.id }
}

export async function changeCard(
  ctx: Context<UserActor>,
  project: Scope,
  id: number,
  { expected, ...patch }: CardPatch,
): Promise<StoredCard> {
  const board = await openBoard(ctx, project)
  const before = findCard(board, id)
  requireMatch('id', 'card', patch.id, id)
  requireMatch('dashboardId', 'dashboard', patch.dashboardId, board.id)
  requireExpected(expected, before)
  const { name = before.name, cardType = before.cardType, query = before.query } = patch
  const recounted =
    patch.cardType || patch.query ? await checkedDraft(ctx, project, { cardType, query }) : {}
  const data = { ...recounted, name, metaData: { ...before.metaData, ...patch.metaData } }
  await ctx.db.card.update({ where: { id }, data })
  const details = { cardId: id, name, fields: Object.keys(patch) }
  await emit(ctx, 'card.changed', details, project?.id, valueChanges('named', before, data))
  return { ...before, ...data }
}

async function remove(ctx: Context, project: Scope, { id, name }: StoredCard) {
  await ctx.db.card.delete({ where: { id } })
  await emit(ctx, 'card.deleted', { cardId: id, name }, project?.id)
}

export async function removeCard(ctx: Context<UserActor>, project: Scope, id: number) {
  await remove(ctx, project, findCard(await openBoard(ctx, project), id))
}

export async function changeBoard(
  ctx: Context<UserActor>,
  project: Scope,
  { expected, ...patch }: DashboardPatch,
) {
  const board = await openBoard(ctx, project)
  requireMatch('id', 'dashboard', patch.id, board.id)
  requireExpected(expected, { metaData: board.metaData, order: board.cards.map(({ id }) => id) })
  await ctx.db.dashboard.update({
    where: { id: board.key },
    data: { metaData: { ...board.metaData, ...patch.metaData } },
  })
  for (const { id, metaData } of patch.cards ?? []) {
    const before = findCard(board, id)
    await ctx.db.card.update({
      where: { id },
      data: { metaData: { ...before.metaData, ...metaData } },
    })
  }
  for (const id of new Set(patch.deleteCards)) await remove(ctx, project, findCard(board, id))
  await emit(ctx, 'dashboard.changed', { fields: Object.keys(patch) }, project?.id)
}
