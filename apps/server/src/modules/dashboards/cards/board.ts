import {
  CARD_TYPES,
  CardMetaData,
  CardQuery,
  GLOBAL_DASHBOARD,
  type Card,
} from '@drydock/contracts'
import { z } from 'zod'
import type { ProjectScope } from '../../../access/scopes.ts'
import type { Context, UserActor } from '../../../platform/context.ts'
import { PREPARED } from '../../../platform/database/prepared.ts'
import { takeLock } from '../../../platform/database/sql.ts'
import { notFound } from '../../../platform/errors.ts'
import { defaultCards } from './default-cards.ts'

export type StoredCard = Omit<Card, 'value' | 'problem' | 'problemPhrase'>

/** A project's dashboard, or the caller's cross-project one. */
export interface Board {
  /** The row's id. */
  key: string
  /** The id that the API shows. */
  id: string
  project: ProjectScope | undefined
  metaData: CardMetaData
  /** In their order. */
  cards: StoredCard[]
}

const CardRow = z.object({
  id: z.int(),
  name: z.string(),
  cardType: z.enum(CARD_TYPES),
  query: CardQuery,
  metaData: CardMetaData,
})

const positionOf = ({ metaData }: StoredCard) => metaData.position ?? Number.MAX_SAFE_INTEGER

async function findOrCreate(ctx: Context, id: string, projectId: string | undefined) {
  async function find() {
    const [row] = await ctx.sql.query<{ metaData: unknown; cards: unknown[] }[]>`
      ${PREPARED} SELECT "metaData", (SELECT coalesce(json_agg(c), '[]') FROM cards c WHERE "dashboardId" = d.id) AS cards
      FROM dashboards d WHERE id = ${id}::uuid`
    return row
  }
  const create = async () => {
    await takeLock(ctx, `dashboard ${id}`)
    const cards = { createMany: { data: defaultCards(projectId !== undefined) } }
    return (
      (await find()) ??
      ctx.db.dashboard.create({ data: { id, projectId, cards }, include: { cards: true } })
    )
  }
  return (await find()) ?? ctx.transaction(create)
}

/** A dashboard gets its default cards when it is first opened. In a transaction, it stays locked. */
export async function openBoard(ctx: Context<UserActor>, project?: ProjectScope): Promise<Board> {
  const key = project?.id ?? ctx.actor.id
  const id = project?.id ?? GLOBAL_DASHBOARD
  if (ctx.inTransaction()) await takeLock(ctx, `dashboard ${key}`)
  const row = await findOrCreate(ctx, key, project?.id)
  const cards = row.cards.map((card) => ({ ...CardRow.parse(card), dashboardId: id }))
  return {
    key,
    id,
    project,
    metaData: CardMetaData.parse(row.metaData),
    cards: cards.toSorted((a, b) => positionOf(a) - positionOf(b) || a.id - b.id),
  }
}

export function findCard({ cards }: Board, id: number): StoredCard {
  const card = cards.find((candidate) => candidate.id === id)
  if (!card) throw notFound('This dashboard has no such card.')
  return card
}
