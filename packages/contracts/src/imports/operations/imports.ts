import { z } from 'zod'
import { LIMITS } from '../../limits.ts'
import { operation } from '../../operation.ts'
import { Paging } from '../../common.ts'
import { ImportOptions, ImportParams, ImportResult } from '../schemas/imports.ts'
import { ProjectParams } from '../../projects/schemas/projects.ts'

export const importOperations = {
  importScan: operation({
    method: 'POST',
    path: '/projects/:projectID/imports/',
    summary: "Import a scanner's report",
    access: 'project:writeIssues',
    params: ProjectParams,
    upload: { field: 'file', maxBytes: LIMITS.importBytes },
    body: ImportOptions,
    response: ImportResult,
  }),
  listImports: operation({
    method: 'GET',
    path: '/projects/:projectID/imports/',
    summary: "List a project's imports, newest first",
    access: 'project:viewInternal',
    params: ProjectParams,
    query: Paging,
    response: z.array(ImportResult),
  }),
  getImport: operation({
    method: 'GET',
    path: '/projects/:projectID/imports/:importID/',
    summary: 'Get the summary of an import',
    access: 'project:viewInternal',
    params: ImportParams,
    response: ImportResult,
  }),
}
