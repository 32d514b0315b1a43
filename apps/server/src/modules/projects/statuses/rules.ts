// What a project's statuses and the default ones have in common.
import { NONE, type Status, type StatusCreate, type StatusPatch } from '@drydock/contracts'
import { userIdOf, type Context } from '../../../platform/context.ts'
import { AppError, invalidField } from '../../../platform/errors.ts'
import { loadUserSummaries } from '../../accounts/users/index.ts'

type Sibling = Pick<Status, 'name' | 'displayName' | 'listOrder'>

const nameFrom = (displayName: string) =>
  (displayName.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join('_')

function refuseTwin(siblings: Sibling[], field: 'name' | 'displayName', value: string) {
  if (!siblings.some((sibling) => sibling[field].toLowerCase() === value.toLowerCase())) return
  const refusal = invalidField(field, 'There is already a status "{value}".', {
    value,
  })
  throw new AppError(409, 'conflict', refusal.phrase, refusal.particulars)
}

export function newStatus({ actor }: Context, input: StatusCreate, siblings: Sibling[]) {
  const { displayName, name = nameFrom(displayName) } = input
  if (name === '' || name === NONE)
    throw invalidField('displayName', 'Choose another name, with a letter or a digit in it.')
  refuseTwin(siblings, 'displayName', displayName)
  refuseTwin(siblings, 'name', name)
  return {
    name,
    displayName,
    color: input.color ?? '#868e96',
    icon: input.icon ?? 'circle',
    listOrder: input.listOrder ?? Math.max(-1, ...siblings.map(({ listOrder }) => listOrder)) + 1,
    syncing: input.syncing ?? 'NO',
    resolution: input.resolution ?? null,
    authorId: userIdOf(actor),
  }
}

/** Checks a change against the other statuses. Returns the one whose place it takes, if any. */
export function checkChange<Each extends Sibling>(
  status: Sibling,
  patch: StatusPatch,
  all: Each[],
): Each | undefined {
  if (patch.name !== undefined && patch.name !== status.name)
    throw invalidField('name', 'A status keeps its name. Change its displayName.')
  const others = all.filter(({ name }) => name !== status.name)
  if (patch.displayName !== undefined) refuseTwin(others, 'displayName', patch.displayName)
  return others.find(({ listOrder }) => listOrder === patch.listOrder)
}

export async function withAuthor<Row extends { authorId: string | null }>(ctx: Context, row: Row) {
  return { ...row, author: (await loadUserSummaries(ctx, [row.authorId]))(row.authorId) }
}

export async function withAuthors<Row extends { authorId: string | null }>(
  ctx: Context,
  rows: Row[],
) {
  const userOf = await loadUserSummaries(
    ctx,
    rows.map(({ authorId }) => authorId),
  )
  return rows.map((row) => ({ ...row, author: userOf(row.authorId) }))
}
