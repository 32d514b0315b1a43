import {
  API_BASE,
  FindingTemplateData,
  parseScore,
  SECTIONS,
  totalScoreOf,
  type FindingTemplate,
  type FindingTemplateInput,
} from '@drydock/contracts'
import type { SomeHandlers } from '../../../access/handlers.ts'
import { isUnrestricted } from '../../../access/policy.ts'
import type { FindingTemplate as TemplateRow } from '../../../generated/client.ts'
import { distinct } from '../../../platform/collections.ts'
import type { Context, UserActor } from '../../../platform/context.ts'
import { forbidden, notFound } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { requireExpected } from '../../../platform/expected.ts'
import { moveToTrash } from '../../../platform/trash/index.ts'
import { loadUserSummaries } from '../../accounts/users/index.ts'
import { withCvssScore } from '../../issues/core/index.ts'
import { requireLibraryFits } from './room.ts'
import { valueChanges } from '../../../platform/audit/index.ts'

const LINK_OR_PICTURE = /(?<!\\)!?\[(?:\\.|[^[\]\\])*\]\(([^()]*)\)/g

/** An attachment stays with its issue. */
const withoutAttachments = (markdown: string) =>
  markdown.replace(LINK_OR_PICTURE, (link, address: string) =>
    address.includes(`${API_BASE}/files/`) ? '' : link,
  )

function rowOf({ clock }: Context, input: FindingTemplateInput) {
  const {
    name,
    totalScore,
    criticalityScore,
    probabilityScore,
    cvssScore,
    cvssVector,
    tags = [],
  } = withCvssScore(input)
  const data = { ...input.data }
  for (const section of SECTIONS)
    data[section] = withoutAttachments(data[section] ?? '').trim() || undefined
  return {
    name,
    givenScore: totalScore ?? null,
    criticalityScore: criticalityScore ?? null,
    probabilityScore: probabilityScore ?? null,
    cvssScore: cvssScore ?? null,
    cvssVector: cvssVector ?? null,
    tags: distinct(tags),
    data,
    updated: clock.now(),
  }
}

const scoreOf = (value: number | null) => parseScore(value ?? '') ?? null

/** Rewriting a template loses it as surely as deleting it, so one rule covers both. */
const mayChange = (actor: UserActor, { authorId }: Pick<TemplateRow, 'authorId'>) =>
  isUnrestricted(actor) || authorId === actor.id

function present(
  actor: UserActor,
  row: TemplateRow,
  author: FindingTemplate['author'],
): FindingTemplate {
  const isTheirs = mayChange(actor, row)
  const scores = {
    givenScore: scoreOf(row.givenScore),
    criticalityScore: scoreOf(row.criticalityScore),
    probabilityScore: scoreOf(row.probabilityScore),
    cvssScore: row.cvssScore,
  }
  return {
    ...row,
    ...scores,
    totalScore: totalScoreOf(scores),
    data: FindingTemplateData.parse(row.data),
    author,
    updated: row.updated.toISOString(),
    can: { edit: isTheirs, delete: isTheirs },
  }
}

const presentSaved = async (ctx: Context<UserActor>, row: TemplateRow) =>
  present(ctx.actor, row, (await loadUserSummaries(ctx, [row.authorId]))(row.authorId))

function hasWords({ name, tags, data }: FindingTemplate, words: string[]): boolean {
  const text = [name, data.description, ...tags, ...(data.cwe ?? []), ...(data.cve ?? [])]
    .join('\n')
    .toLowerCase()
  return words.every((word) => text.includes(word))
}

async function lockForChange(ctx: Context<UserActor>, id: string) {
  const [row] = await ctx.sql.query<Pick<TemplateRow, 'name' | 'authorId'>[]>`
    SELECT name, "authorId" FROM finding_templates WHERE id = ${id}::uuid FOR UPDATE`
  if (!row) throw notFound('The library has no such finding.')
  if (!mayChange(ctx.actor, row))
    throw forbidden('Only its author or an admin can change or delete a template.')
  return row
}

export const libraryHandlers = {
  async listFindingTemplates(ctx, { query: { q = '' } }) {
    const rows = await ctx.db.findingTemplate.findMany()
    const userOf = await loadUserSummaries(
      ctx,
      rows.map(({ authorId }) => authorId),
    )
    return rows
      .map((row) => present(ctx.actor, row, userOf(row.authorId)))
      .filter((template) => hasWords(template, q.toLowerCase().split(/\s+/)))
      .toSorted((a, b) => a.name.localeCompare(b.name))
  },

  async createFindingTemplate(ctx, { body }) {
    const row = await ctx.db.findingTemplate.create({
      data: { ...rowOf(ctx, body), authorId: ctx.actor.id },
    })
    await requireLibraryFits(ctx)
    await emit(ctx, 'finding_template.created', { templateId: row.id, name: row.name })
    return presentSaved(ctx, row)
  },

  async replaceFindingTemplate(ctx, { params: { templateID: id }, body }) {
    await lockForChange(ctx, id)
    const stored = await ctx.db.findingTemplate.findUniqueOrThrow({ where: { id } })
    requireExpected(body.expected, present(ctx.actor, stored, null))
    const row = await ctx.db.findingTemplate.update({ where: { id }, data: rowOf(ctx, body) })
    await requireLibraryFits(ctx)
    await emit(
      ctx,
      'finding_template.changed',
      { templateId: id, name: row.name },
      null,
      valueChanges('named', stored, row),
    )
    return presentSaved(ctx, row)
  },

  async deleteFindingTemplate(ctx, { params: { templateID: id } }) {
    const { name, authorId } = await lockForChange(ctx, id)
    await moveToTrash(ctx, 'template', [{ id, name, ownerId: authorId }])
    await emit(ctx, 'finding_template.deleted', { templateId: id, name })
  },
} satisfies SomeHandlers
