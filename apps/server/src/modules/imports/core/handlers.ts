import type { ImportOptions, ImportResult } from '@drydock/contracts'
import { listFormats } from '@drydock/scanners'
import type { SomeHandlers } from '../../../access/handlers.ts'
import { isProjectToken } from '../../../access/project-tokens.ts'
import { editableProjects } from '../../../access/visibility.ts'
import type { Context } from '../../../platform/context.ts'
import { notFound } from '../../../platform/errors.ts'
import { mustStartAsDraft } from '../../issues/core/index.ts'
import { listStatuses } from '../../projects/statuses/index.ts'
import { compareWithPrevious } from './compare.ts'
import { importScan } from './import-scan.ts'
import { previewUpload, withParsedUpload } from './parse-upload.ts'
import { presentImport, withoutQuotes } from './present.ts'
import { queueImport } from './queue.ts'
import { repeatImport } from './repeat.ts'
import { listRepositories, listSources, mappingFor, updateSource } from './source-settings.ts'
import { createStatusFinder } from './status-words.ts'
import { undoableImportIds, undoImport } from './undo.ts'
import { isAuditor } from '../../../access/policy.ts'

/** Warnings quote their file, so a token reads only what it has sent itself. */
const readableImports = ({ actor }: Context, projectId: string) => ({
  projectId,
  ...(isProjectToken(actor) && { authorId: actor.id }),
})

const forReader = ({ actor }: Context, result: ImportResult) =>
  isAuditor(actor) ? withoutQuotes(result) : result

async function loadImport(ctx: Context, projectId: string, id: string) {
  const where = { id, ...readableImports(ctx, projectId) }
  const record = await ctx.db.import.findUnique({ where, include: { author: true } })
  if (!record) throw notFound('This project has no such import.')
  return record
}

/** Asked before the file is read, so that a refusal is quick and a queued import keeps its choice. */
async function arrivesAsDrafts({ db }: Context, id: string, { draft }: ImportOptions) {
  const select = { importAsDrafts: true, reviewRequired: true }
  const project = await db.project.findUnique({ where: { id }, select })
  if (project?.reviewRequired && draft === false) throw mustStartAsDraft()
  return draft ?? (project?.reviewRequired || project?.importAsDrafts)
}

export const importHandlers = {
  importScan: {
    async outsideTransaction(ctx, { project, file, body: given, reply }) {
      const body = {
        ...given,
        draft: await arrivesAsDrafts(ctx, project.id, given),
        mapping: await mappingFor(ctx, project.id, given),
      }
      if (body.wait !== false)
        return (
          (await repeatImport(ctx, project.id, file, body)) ??
          withParsedUpload(ctx, file.path, body, (scan) =>
            importScan(ctx, project.id, scan, file, body),
          )
        )
      const queued = await queueImport(ctx, project.id, file, body)
      reply.status(202)
      return queued
    },
  },

  previewImport: {
    async outsideTransaction(ctx, { project, file, body }) {
      const mapping = await mappingFor(ctx, project.id, body)
      const { statusWords, unsureStatusWords, ...preview } = await previewUpload(file.path, mapping)
      const findStatus = createStatusFinder(await listStatuses(ctx, project.id), mapping)
      const statuses = statusWords.map((word) => ({
        word,
        status: unsureStatusWords.includes(word) ? null : (findStatus(word)?.name ?? null),
      }))
      return { ...preview, statuses }
    },
  },

  async listImports(ctx, { project, query }) {
    const records = await ctx.db.import.findMany({
      where: readableImports(ctx, project.id),
      include: { author: true },
      orderBy: { sequence: 'desc' },
      skip: query.offset,
      take: query.limit,
    })
    const undoableIds = await undoableImportIds(ctx, project.id)
    return records.map((record) =>
      forReader(ctx, presentImport(record, undoableIds.has(record.id))),
    )
  },

  listSources: (ctx, { project }) => listSources(ctx, project.id),

  updateSource: (ctx, { project, body }) => updateSource(ctx, project.id, body),

  listIssueRepositories: (ctx, { issue }) => listRepositories(ctx, issue.project.id, issue.id),

  listImportFormats: async () => listFormats(),

  listImportProjects: ({ db, actor }) =>
    db.project.findMany({
      where: isProjectToken(actor) ? { id: actor.tokenProjectId } : editableProjects(actor),
      select: { id: true, name: true },
      orderBy: { id: 'asc' },
    }),

  async getImport(ctx, { project, params }) {
    const record = await loadImport(ctx, project.id, params.importID)
    const undoableIds = await undoableImportIds(ctx, project.id)
    return forReader(ctx, presentImport(record, undoableIds.has(record.id)))
  },

  undoImport: (ctx, { project, params, body }) =>
    undoImport(ctx, project.id, params.importID, body.dryRun),

  async compareImport(ctx, { project, params, query }) {
    const current = await loadImport(ctx, project.id, params.importID)
    const { previous, ...comparison } = await compareWithPrevious(ctx, current, query)
    return { ...comparison, previous: previous && forReader(ctx, previous) }
  },
} satisfies SomeHandlers
