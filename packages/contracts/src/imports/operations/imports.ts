import { z } from 'zod'
import { LIMITS } from '../../limits.ts'
import { operation } from '../../operation.ts'
import { Id, Paging } from '../../common.ts'
import {
  ImportOptions,
  ImportParams,
  ImportReply,
  ImportResult,
  PreviewOptions,
  ScanFormat,
} from '../schemas/imports.ts'
import { IssueParams } from '../../issues/schemas/issues.ts'
import { Source, SourcePatch, SourceRepository } from '../schemas/sources.ts'
import { ComparisonQuery, ImportComparison } from '../schemas/comparisons.ts'
import { ImportPreview } from '../schemas/spreadsheets.ts'
import { ImportUndo, UndoOptions } from '../schemas/undo.ts'
import { ProjectParams } from '../../projects/schemas/projects.ts'

export const importOperations = {
  importScan: operation({
    method: 'POST',
    path: '/projects/:projectID/imports/',
    summary: "Import a scanner's report",
    access: 'project:import',
    params: ProjectParams,
    upload: { field: 'file', maxBytes: LIMITS.importBytes },
    body: ImportOptions,
    response: ImportReply,
    creates: true,
    otherStatuses: { 202: 'Queued, since wait=false was given' },
  }),
  previewImport: operation({
    method: 'POST',
    path: '/projects/:projectID/imports/preview/',
    summary: 'Show how the columns, dates and statuses of a spreadsheet would be read',
    access: 'project:writeIssues',
    params: ProjectParams,
    upload: { field: 'file', maxBytes: LIMITS.importBytes },
    body: PreviewOptions,
    response: ImportPreview,
  }),
  listImports: operation({
    method: 'GET',
    path: '/projects/:projectID/imports/',
    summary: "List a project's imports, newest first",
    access: 'project:importResults',
    params: ProjectParams,
    query: Paging,
    response: z.array(ImportResult),
  }),
  listSources: operation({
    method: 'GET',
    path: '/projects/:projectID/sources/',
    summary: "List a project's sources, the last used first",
    access: 'project:viewImports',
    params: ProjectParams,
    response: z.array(Source),
  }),
  updateSource: operation({
    method: 'PATCH',
    path: '/projects/:projectID/sources/',
    summary: "Set a source's expected interval, repository or saved mapping",
    access: 'project:writeIssues',
    params: ProjectParams,
    body: SourcePatch,
    response: Source,
  }),
  listIssueRepositories: operation({
    method: 'GET',
    path: '/issues/:issueID/repositories/',
    summary: "List the repositories of the sources of an issue's places",
    access: 'issue:view',
    params: IssueParams,
    response: z.array(SourceRepository),
  }),
  listImportFormats: operation({
    method: 'GET',
    path: '/imports/formats/',
    summary: 'List the formats that can be imported',
    access: 'signedIn',
    response: z.array(ScanFormat),
  }),
  listImportProjects: operation({
    method: 'GET',
    path: '/imports/projects/',
    summary: 'List the projects into which you can import',
    access: 'importer',
    response: z.array(z.object({ id: Id, name: z.string() })),
  }),
  getImport: operation({
    method: 'GET',
    path: '/projects/:projectID/imports/:importID/',
    summary: 'Get the summary of an import',
    access: 'project:importResults',
    params: ImportParams,
    response: ImportResult,
  }),
  undoImport: operation({
    method: 'POST',
    path: '/projects/:projectID/imports/:importID/undo/',
    summary: "Take back a source's latest import",
    access: 'project:writeIssues',
    params: ImportParams,
    body: UndoOptions,
    response: ImportUndo,
  }),
  compareImport: operation({
    method: 'GET',
    path: '/projects/:projectID/imports/:importID/comparison/',
    summary: 'Compare a scan with the one before it in its source',
    access: 'project:viewImports',
    params: ImportParams,
    query: ComparisonQuery,
    response: ImportComparison,
  }),
}
