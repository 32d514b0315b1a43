import { z } from 'zod'
import { FileReply } from '../../common.ts'
import { operation } from '../../operation.ts'
import { CsvExport, ExportMeta, ExportScope } from '../schemas/csv.ts'

export const csvOperations = {
  getExportMeta: operation({
    method: 'POST',
    path: '/issues/export/meta/',
    summary: 'Count the issues of an export, and list its columns and options',
    access: 'signedIn',
    body: ExportScope,
    response: ExportMeta,
  }),
  previewExport: operation({
    method: 'POST',
    path: '/issues/export/preview/',
    summary: 'Show the first rows of an export',
    access: 'signedIn',
    body: CsvExport,
    response: z.object({ text: z.string() }),
  }),
  exportIssues: operation({
    method: 'POST',
    path: '/issues/export/',
    summary: 'Export issues as CSV',
    access: 'signedIn',
    body: CsvExport,
    response: FileReply,
  }),
}
