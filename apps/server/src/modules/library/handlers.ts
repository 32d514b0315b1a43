import {
  API_BASE,
  FindingTemplateData,
  parseScore,
  SECTIONS,
  totalScoreOf,
  type FindingTemplate,
  type FindingTemplateInput,
} from '@drydock/contracts'
import type { SomeHandlers } from '../../access/handlers.ts'
import type { FindingTemplate as TemplateRow } from '../../generated/client.ts'
import { distinct } from '../../platform/collections.ts'
import type { Context, UserActor } from '../../platform/context.ts'
import { notFound } from '../../platform/errors.ts'
import { emit } from '../../platform/events.ts'
import { withCvssScore } from '../issues/index.ts'
import { loadUserSummaries } from '../users/index.ts'

const LINK_OR_PICTURE = /(?<!\\)!?\[(?:\\.|[^[\]\\])*\]\(([^()]*)\)/g

/** An attachment stays with its issue. */
const withoutAttachments = (markdown: string) =>
  markdown.replace(LINK_OR_PICTURE, (link, address: string) =>
    address.includes(`${API_BASE}/files/`) ? '' : link,
  )

function rowOf({ actor, clock }: Context<UserActor>, input: FindingTemplateInput) {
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
    authorId: actor.id,
    updated: clock.now(),
  }
}

const scoreOf = (value: number | null) => parseScore(value ?? '') ?? null

function present(row: TemplateRow, author: FindingTemplate['author']): FindingTemplate {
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
  }
}

const presentSaved = async (ctx: Context, row: TemplateRow) =>
  present(row, (await loadUserSummaries(ctx, [row.authorId]))(row.authorId))

function hasWords({ name, tags, data }: FindingTemplate, words: string[]): boolean {
  const text = [name, data.description, ...tags, ...(data.cwe ?? []), ...(data.cve ?? [])]
    .join('\n')
    .toLowerCase()
  return words.every((word) => text.includes(word))
}

const templateNotFound = () => notFound('The library has no such finding.')

export const libraryHandlers = {
  async listFindingTemplates(ctx, { query: { q = '' } }) {
    const rows = await ctx.db.findingTemplate.findMany()
    const userOf = await loadUserSummaries(
      ctx,
      rows.map(({ authorId }) => authorId),
    )
    return rows
      .map((row) => present(row, userOf(row.authorId)))
      .filter((template) => hasWords(template, q.toLowerCase().split(/\s+/)))
      .toSorted((a, b) => a.name.localeCompare(b.name))
  },

  async createFindingTemplate(ctx, { body }) {
    const row = await ctx.db.findingTemplate.create({ data: rowOf(ctx, body) })
    await emit(ctx, 'finding_template.created', { templateId: row.id, name: row.name })
    return presentSaved(ctx, row)
  },

  async replaceFindingTemplate(ctx, { params: { templateID: id }, body }) {
    const [row] = await ctx.db.findingTemplate.updateManyAndReturn({
      where: { id },
      data: rowOf(ctx, body),
    })
    if (!row) throw templateNotFound()
    await emit(ctx, 'finding_template.changed', { templateId: id, name: row.name })
    return presentSaved(ctx, row)
  },

  async deleteFindingTemplate(ctx, { params: { templateID: id } }) {
    const [row] = await ctx.db.$queryRaw<
      { name: string }[]
    >`DELETE FROM finding_templates WHERE id = ${id}::uuid RETURNING name`
    if (!row) throw templateNotFound()
    await emit(ctx, 'finding_template.deleted', { templateId: id, name: row.name })
  },
} satisfies SomeHandlers
