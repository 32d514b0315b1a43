// A version's file is kept in pieces, so that neither the server nor a backup holds it whole.
import { createHash } from 'node:crypto'
import type { Prisma } from '../../../generated/client.ts'
import type { Context, Services } from '../../../platform/context.ts'
import { readPieces } from '../../../platform/database/read-bytes.ts'
import { sql } from '../../../platform/database/sql.ts'
import { emit } from '../../../platform/events.ts'

export const PART_BYTES = 2 ** 20

type NewVersion = Omit<Prisma.ReportVersionCreateManyInput, 'size' | 'sha256'>

export async function storeVersion(
  ctx: Context,
  version: NewVersion,
  pieces: AsyncIterable<Buffer<ArrayBuffer>> | Iterable<Buffer<ArrayBuffer>>,
) {
  const { id } = await ctx.db.reportVersion.create({
    data: { ...version, size: 0, sha256: '' },
    select: { id: true },
  })
  const hash = createHash('sha256')
  let [index, size] = [0, 0]
  for await (const piece of pieces) {
    hash.update(piece)
    size += piece.length
    for (let start = 0; start < piece.length; start += PART_BYTES) {
      const content = piece.subarray(start, start + PART_BYTES)
      await ctx.db.reportVersionPart.createMany({
        data: { versionId: id, index: index++, content },
      })
    }
  }
  const sha256 = hash.digest('hex')
  await ctx.db.reportVersion.updateMany({ where: { id }, data: { size, sha256 } })
  await emit(
    ctx,
    'report.version_created',
    { label: version.label, checksum: sha256 },
    version.projectId,
  )
  return id
}

/** It throws if the project is deleted meanwhile, so that half a file never passes for the whole. */
export async function* readVersionFile(
  services: Services,
  { id, size }: { id: string; size: number },
) {
  for (let index = 0, read = 0; read < size; index++) {
    const row = sql`report_version_parts WHERE "versionId" = ${id}::uuid AND index = ${index}::int`
    for await (const piece of readPieces(services, row)) {
      read += piece.length
      yield piece
    }
  }
}
