import type { CardCreate, CardDraft, CardPatch, DashboardPatch } from '@drydock/contracts'
import type { SomeHandlers } from '../../../access/handlers.ts'
import type { ProjectScope } from '../../../access/scopes.ts'
import type { Context, UserActor } from '../../../platform/context.ts'
import { findCard, openBoard } from './board.ts'
import { withValue, withValues } from './card-values.ts'
import { addCard, changeBoard, changeCard, checkedDraft, removeCard } from './change-cards.ts'

type Ctx = Context<UserActor>

/** The same handlers serve both dashboards: a request for the cross-project one has no project. */
interface OnBoard {
  project?: ProjectScope
  request: unknown
}
type OnCard = OnBoard & { params: { cardID: number } }

async function getDashboard(ctx: Ctx, { project }: OnBoard) {
  const board = await openBoard(ctx, project)
  return { ...board, cards: await withValues(ctx, project, board.cards) }
}

async function updateDashboard(ctx: Ctx, input: OnBoard & { body: DashboardPatch }) {
  await changeBoard(ctx, input.project, input.body)
  return getDashboard(ctx, input)
}

const createCard = async (ctx: Ctx, { project, body }: OnBoard & { body: CardCreate }) =>
  withValue(ctx, project, await addCard(ctx, project, body))

const draftCard = {
  outsideTransaction: async (ctx: Ctx, { project, body }: OnBoard & { body: CardDraft }) =>
    withValue(ctx, project, await checkedDraft(ctx, project, body)),
}

async function getCard(ctx: Ctx, { project, params }: OnCard) {
  // Opening a dashboard may create it, and a request for a missing card must leave nothing behind.
  const card = await ctx.transaction(async () =>
    findCard(await openBoard(ctx, project), params.cardID),
  )
  return withValue(ctx, project, card)
}

const updateCard = async (ctx: Ctx, { project, params, body }: OnCard & { body: CardPatch }) =>
  withValue(ctx, project, await changeCard(ctx, project, params.cardID, body))

const deleteCard = (ctx: Ctx, { project, params }: OnCard) =>
  removeCard(ctx, project, params.cardID)

export const dashboardHandlers = {
  getDashboard,
  updateDashboard,
  createCard,
  draftCard,
  getCard,
  updateCard,
  deleteCard,

  getProjectDashboard: getDashboard,
  updateProjectDashboard: updateDashboard,
  createProjectCard: createCard,
  draftProjectCard: draftCard,
  getProjectCard: getCard,
  updateProjectCard: updateCard,
  deleteProjectCard: deleteCard,

  async listProjectCards(ctx, { project, query: { ids, types } }) {
    const { cards } = await openBoard(ctx, project)
    const wanted = cards.filter(
      ({ id, cardType }) => (ids?.includes(id) ?? true) && (types?.includes(cardType) ?? true),
    )
    return withValues(ctx, project, wanted)
  },
} satisfies SomeHandlers
