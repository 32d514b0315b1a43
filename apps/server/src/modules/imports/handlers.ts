import type { SomeHandlers } from '../../access/handlers.ts'
import { notFound } from '../../platform/errors.ts'
import { importScan } from './import-scan.ts'
import { parseUpload } from './parse-upload.ts'
import { presentImport } from './present.ts'

export const importHandlers = {
  importScan: {
    async outsideTransaction(ctx, { project, file, body }) {
      const scan = await parseUpload(file.path, { minScore: body.minScore })
      return importScan(ctx, project.id, scan, file, body)
    },
  },

  async listImports(ctx, { project, query }) {
    const records = await ctx.db.import.findMany({
      where: { projectId: project.id },
      include: { author: true },
      orderBy: { sequence: 'desc' },
      skip: query.offset,
      take: query.limit,
    })
    return records.map(presentImport)
  },

  async getImport(ctx, { project, params }) {
    const record = await ctx.db.import.findUnique({
      where: { id: params.importID, projectId: project.id },
      include: { author: true },
    })
    if (!record) throw notFound('This project has no such import.')
    return presentImport(record)
  },
} satisfies SomeHandlers
