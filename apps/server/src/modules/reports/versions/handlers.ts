import type { SomeHandlers } from '../../../access/handlers.ts'
import { contentAt, withDocument } from '../data/index.ts'
import { MEDIA_TYPES } from '../render/index.ts'
import { checkReport } from './check.ts'
import { createVersion, requestOf } from './create-version.ts'
import { listVersions, readEarlierVersions, readVersion } from './read-versions.ts'
import { shareVersion } from './share-version.ts'
import { readVersionFile } from './storage.ts'

/** A preview lists so many findings, and shows so many of them in full. */
const PREVIEW = { listed: 100, shown: 5 }

export const reportVersionHandlers = {
  previewReport: {
    async outsideTransaction(ctx, { project, body: { label, note = '', ...options } }) {
      const edition =
        label && project.can.viewInternal
          ? { label, note, earlier: await readEarlierVersions(ctx, project.id) }
          : undefined
      const cut = { findings: PREVIEW.listed, pictures: PREVIEW.shown }
      const request = { ...requestOf(options), edition, cut }
      const layout = { format: 'html', articles: PREVIEW.shown } as const
      return withDocument(ctx, project, { request, layout }, async (path) => ({
        name: 'preview.html',
        type: MEDIA_TYPES.html,
        content: await contentAt(path),
      }))
    },
  },

  checkReport: {
    outsideTransaction: (ctx, { project, body }) => checkReport(ctx, project, body),
  },

  listReportVersions: (ctx, { project }) => listVersions(ctx, project),

  createReportVersion: {
    async outsideTransaction(ctx, { project, query, body }) {
      return readVersion(ctx, project, await createVersion(ctx, project, { ...query, ...body }))
    },
  },

  async shareReportVersion(ctx, { project, params, body }) {
    await shareVersion(ctx, project, params.versionID, body.sharedWith)
    return readVersion(ctx, project, params.versionID)
  },

  async downloadReportVersion(ctx, { project, params }) {
    const version = await readVersion(ctx, project, params.versionID)
    const { fileName, format, size } = version
    return {
      name: fileName,
      type: MEDIA_TYPES[format],
      size,
      content: readVersionFile(ctx, version),
    }
  },
} satisfies SomeHandlers
