// What people set for a source: how often it is expected, where its code is, and how its files are read.
import {
  ImportMapping,
  Repository,
  type PreviewOptions,
  type Source,
  type SourcePatch,
} from '@drydock/contracts'
import { lockProject } from '../../../access/scopes.ts'
import { DAY, HOUR } from '../../../platform/clock.ts'
import type { Context } from '../../../platform/context.ts'
import { notFound } from '../../../platform/errors.ts'
import { emit } from '../../../platform/events.ts'
import { requireExpected } from '../../../platform/expected.ts'
import { scheduled } from '../../../platform/jobs.ts'
import { OCCURRENCES } from '../../issues/relation/index.ts'
import { spellingOf, usedSources } from './sources.ts'
import { valueChanges } from '../../../platform/audit/index.ts'

/** A nightly scan does not end at the same minute each night. */
const GRACE = 6 * HOUR

const isLate = ({ clock }: Context, lastImport: Date, expectedDays: number | null) =>
  expectedDays !== null && clock.now().getTime() > lastImport.getTime() + expectedDays * DAY + GRACE

const mappingIn = (json: string | null | undefined) =>
  json ? ImportMapping.parse(JSON.parse(json)) : null

const repositoryIn = (json: string) => Repository.parse(JSON.parse(json))

export async function listSources(ctx: Context, projectId: string): Promise<Source[]> {
  const rows = await ctx.db.sourceSettings.findMany({ where: { projectId } })
  const settings = new Map(rows.map((row) => [row.name, row]))
  return (await usedSources(ctx, projectId)).map(({ name, tools, at }) => {
    const { expectedDays = null, repository, mapping } = settings.get(name) ?? {}
    return {
      name,
      tools,
      lastImport: at.toISOString(),
      expectedDays,
      isLate: isLate(ctx, at, expectedDays),
      repository: repository ? repositoryIn(repository) : null,
      mapping: mappingIn(mapping),
    }
  })
}

async function readSource(ctx: Context, projectId: string, name: string): Promise<Source> {
  const source = (await listSources(ctx, projectId)).find((each) => each.name === name)
  if (!source) throw notFound('This project has no such source. Import a scan into it first.')
  return source
}

export async function updateSource(ctx: Context, projectId: string, patch: SourcePatch) {
  const { name: given, expected, ...changes } = patch
  await lockProject(ctx, projectId)
  const name = await spellingOf(ctx, projectId, given)
  const before = await readSource(ctx, projectId, name)
  requireExpected(expected, before)
  const { expectedDays = before.expectedDays, repository, mapping } = changes
  const data = {
    expectedDays,
    repository: repository && JSON.stringify(repository),
    mapping: mapping && JSON.stringify(mapping),
    ...(expectedDays !== before.expectedDays && { noticedLate: null }),
  }
  await ctx.db.sourceSettings.upsert({
    where: { projectId_name: { projectId, name } },
    create: { projectId, name, ...data },
    update: data,
  })
  const after = await readSource(ctx, projectId, name)
  const details = { source: name, fields: Object.keys(changes) }
  await emit(ctx, 'source.updated', details, projectId, valueChanges('source', before, after))
  return after
}

/** The request's own mapping, or else the one that is saved for its source. `encoding` goes over either. */
export async function mappingFor(ctx: Context, projectId: string, options: PreviewOptions) {
  const { source, encoding } = options
  let { mapping } = options
  if (!mapping && source !== undefined) {
    const name = await spellingOf(ctx, projectId, source)
    const saved = await ctx.db.sourceSettings.findFirst({ where: { projectId, name } })
    mapping = mappingIn(saved?.mapping) ?? undefined
  }
  return encoding ? { ...mapping, encoding } : mapping
}

/** Only those of the issue's own places, since an assignee may know of no other source. */
export async function listRepositories(ctx: Context, projectId: string, issueId: string) {
  const rows = await ctx.sql.query<{ source: string; repository: string }[]>`
    SELECT name AS source, repository FROM source_settings s
    WHERE s."projectId" = ${projectId}::uuid AND repository IS NOT NULL
      AND EXISTS (SELECT FROM ${OCCURRENCES} o WHERE o."issueId" = ${issueId}::uuid AND o.source = s.name)`
  return rows.map(({ source, repository }) => ({ source, ...repositoryIn(repository) }))
}

interface Watched {
  projectId: string
  name: string
  expectedDays: number
  at: Date
}

/** Tells of each late source once, until it has had a scan again. */
export const noticeLateSources = scheduled('notice-late-sources', '23 * * * *', (ctx) =>
  ctx.transaction(async () => {
    const unnoticed = await ctx.sql.query<Watched[]>`
      SELECT s."projectId", s.name, s."expectedDays", latest.at FROM source_settings s,
      LATERAL (
        SELECT max(at) AS at FROM imports WHERE "projectId" = s."projectId" AND source = s.name AND state = 'done'
      ) latest
      WHERE s."expectedDays" IS NOT NULL AND latest.at >= coalesce(s."noticedLate", '-infinity')
      FOR UPDATE OF s`
    for (const { projectId, name, expectedDays, at } of unnoticed) {
      if (!isLate(ctx, at, expectedDays)) continue
      const now = ctx.clock.now()
      await ctx.db.sourceSettings.updateMany({
        where: { projectId, name },
        data: { noticedLate: now },
      })
      const days = Math.floor((now.getTime() - at.getTime()) / DAY)
      await emit(ctx, 'source.late', { source: name, days }, projectId)
    }
  }),
)
