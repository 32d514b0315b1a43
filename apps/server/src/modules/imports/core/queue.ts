// Imports with wait=false. The file waits in the database, so an accepted import outlives a restart.
import { createReadStream } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { ImportOptions, type ImportResult, type Phrase } from '@drydock/contracts'
import { authorize } from '../../../access/authorize.ts'
import type { Upload } from '../../../access/handlers.ts'
import { actorOfTokenId } from '../../../access/project-tokens.ts'
import { lockImports } from '../../../access/scopes.ts'
import { actorOf } from '../../../access/sessions.ts'
import type { Import, User } from '../../../generated/client.ts'
import type { Context } from '../../../platform/context.ts'
import { isCollision, isOutage } from '../../../platform/database/error-codes.ts'
import { AppError, forbidden } from '../../../platform/errors.ts'
import { emit, type DomainEvent } from '../../../platform/events.ts'
import { newId } from '../../../platform/ids.ts'
import { scheduled, subscriber } from '../../../platform/jobs.ts'
import { errorColumns } from '../../../platform/stored-phrases.ts'
import { inTemporaryFolder } from '../../../platform/temporary-folders.ts'
import { importScan } from './import-scan.ts'
import { SMALL_FILE_BYTES, withParsedUpload } from './parse-upload.ts'
import { presentImport } from './present.ts'
import { requestColumns } from './record.ts'
import type { BatchedScan } from './spool.ts'

const CHUNK_BYTES = 2 ** 20

const NO_COUNTS = {
  records: 0,
  skipped: 0,
  created: 0,
  updated: 0,
  unchanged: 0,
  reopened: 0,
  closed: 0,
}

export function queueImport(
  ctx: Context,
  projectId: string,
  file: Upload,
  options: ImportOptions,
): Promise<ImportResult> {
  const importId = newId(ctx.clock.now())
  return ctx.transaction(async () => {
    const record = await ctx.db.import.create({
      data: {
        id: importId,
        projectId,
        state: 'queued',
        format: options.format ?? '',
        source: options.source ?? '',
        ...requestColumns(ctx, file, options),
        ...NO_COUNTS,
        warnings: [],
      },
      include: { author: true },
    })
    let position = 0
    const chunks: AsyncIterable<Buffer> = createReadStream(file.path, {
      highWaterMark: CHUNK_BYTES,
    })
    for await (const bytes of chunks) {
      await ctx.sql.execute`
        INSERT INTO import_chunks ("importId", position, bytes) VALUES (${importId}::uuid, ${position++}, ${bytes})`
    }
    const [{ queuedBytes }] = await ctx.sql.query<[{ queuedBytes: number }]>`
      SELECT coalesce(sum(octet_length(bytes)), 0)::float8 AS "queuedBytes"
      FROM import_chunks JOIN imports i ON i.id = "importId" WHERE i."projectId" = ${projectId}::uuid`
    await emit(ctx, 'import.queued', { importId, queuedBytes }, projectId)
    return presentImport(record)
  })
}

async function* chunksOf({ db }: Context, importId: string): AsyncIterable<Uint8Array> {
  for (let position = 0; ; position++) {
    const chunk = await db.importChunk.findUnique({
      where: { importId_position: { importId, position } },
    })
    if (!chunk) return
    yield chunk.bytes
  }
}

function senderOf(system: Context, author: User | null) {
  if (!author) return undefined
  const isActive = author.state === 'ACTIVE' && !author.deleted
  return isActive ? actorOf(author) : actorOfTokenId(system, author.id)
}

async function finish(system: Context, { author, ...queued }: Import & { author: User | null }) {
  const { id, projectId } = queued
  const actor = await senderOf(system, author)
  if (!actor) throw forbidden('The account that sent this file is no longer active.')
  const ctx = { ...system, actor }
  const options = ImportOptions.parse({
    source: queued.source || undefined,
    format: queued.format || undefined,
    closeMissing: queued.closeMissing,
    draft: queued.draft,
    coverage: queued.coversAll ? 'all' : undefined,
    minScore: queued.minScore ?? undefined,
    mapping: queued.mapping ?? undefined,
    tags: queued.tags.join(),
  })

  const store = (scan: BatchedScan) =>
    ctx.transaction(async () => {
      await lockImports(ctx, projectId)
      await authorize(ctx, 'project:import', { projectID: projectId })
      // The finished record takes this one's place. If it is gone, another run of the job came first.
      const { count } = await ctx.db.import.deleteMany({ where: { id, state: 'queued' } })
      const file = { name: queued.fileName, sha256: queued.fileHash }
      if (count > 0) await importScan(ctx, projectId, scan, file, options, id)
    })

  await inTemporaryFolder('import', async (folder) => {
    const path = join(folder, 'upload')
    await writeFile(path, chunksOf(ctx, id))
    await withParsedUpload(ctx, path, options, store)
  })
}

function recordFailure(
  ctx: Context,
  { id, projectId }: Pick<Import, 'id' | 'projectId'>,
  error: string | Phrase,
) {
  return ctx.transaction(async () => {
    const { count } = await ctx.db.import.updateMany({
      where: { id, state: 'queued' },
      data: { state: 'failed', ...errorColumns(error) },
    })
    await ctx.db.importChunk.deleteMany({ where: { importId: id } })
    if (count > 0) await emit(ctx, 'import.failed', { importId: id }, projectId)
  })
}

async function runOne(ctx: Context, queued: Import & { author: User | null }) {
  try {
    await finish(ctx, queued)
  } catch (err) {
    // No fault of the file's, so the job is tried again.
    if (isOutage(err) || isCollision(err)) throw err
    const isRefusal = err instanceof AppError
    if (!isRefusal) ctx.log.error({ err, importId: queued.id }, 'An import failed')
    await recordFailure(
      ctx,
      queued,
      isRefusal ? err.phrase : "The server failed. Its log has the cause under this import's id.",
    )
  }
}

type Queued = DomainEvent<'import.queued'>

/** A project's files are stored in the order that they came in, whichever job gets to them. */
async function runUpTo(ctx: Context, { details }: Queued) {
  const last = await ctx.db.import.findUnique({ where: { id: details.importId, state: 'queued' } })
  if (!last) return
  const waiting = await ctx.db.import.findMany({
    where: { projectId: last.projectId, state: 'queued', sequence: { lte: last.sequence } },
    include: { author: true },
    orderBy: { sequence: 'asc' },
  })
  for (const queued of waiting) await runOne(ctx, queued)
}

const isSmall = ({ details: { queuedBytes = Infinity } }: Queued) => queuedBytes <= SMALL_FILE_BYTES

/** Two queues, so that a small file does not wait for another project's large one. */
export const runQueuedImports = [
  subscriber('run-import', ['import.queued'], runUpTo, (event) => !isSmall(event)),
  subscriber('run-small-import', ['import.queued'], runUpTo, isSmall),
]

/** Once its job has been discarded, an import would otherwise show as queued for ever. */
export const failStrandedImports = scheduled('fail-stranded-imports', '53 * * * *', async (ctx) => {
  const stranded = await ctx.sql.query<Pick<Import, 'id' | 'projectId'>[]>`
    SELECT i.id, i."projectId" FROM imports i
    WHERE i.state = 'queued' AND NOT EXISTS (
      SELECT FROM pgboss.job j
      WHERE j.name = ANY(${runQueuedImports.map(({ name }) => name)}::text[]) AND j.data#>>'{details,importId}' = i.id::text
    )`
  for (const queued of stranded)
    await recordFailure(ctx, queued, 'The job of this import was discarded. Send the file again.')
})
