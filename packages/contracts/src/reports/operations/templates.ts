import { z } from 'zod'
import { FileReply, Id, NoContent } from '../../common.ts'
import { LIMITS } from '../../limits.ts'
import { operation } from '../../operation.ts'
import { ReportTemplate, TemplateId } from '../schemas/templates.ts'

const ONE_TEMPLATE = {
  path: '/report_template/:templateID/',
  access: 'permission:ALL',
  params: z.object({ templateID: TemplateId }),
} as const

export const reportTemplateOperations = {
  listReportTemplates: operation({
    method: 'GET',
    path: '/report_template/',
    summary: 'List the uploaded report templates',
    access: 'signedIn',
    response: z.array(ReportTemplate),
  }),
  uploadReportTemplate: operation({
    method: 'POST',
    path: '/report_template/',
    summary: 'Check and store a report template',
    access: 'permission:ALL',
    feature: 'reportTemplateService',
    upload: { field: 'template', maxBytes: LIMITS.attachmentBytes },
    response: ReportTemplate,
    status: 201,
  }),
  // Before the GET, which would otherwise get a HEAD of its own.
  checkReportTemplate: operation({
    ...ONE_TEMPLATE,
    method: 'HEAD',
    summary: 'Check that a report template can be downloaded',
    response: FileReply,
  }),
  downloadReportTemplate: operation({
    ...ONE_TEMPLATE,
    method: 'GET',
    summary: 'Download a report template, or the one called `built-in`',
    response: FileReply,
  }),
  deleteReportTemplate: operation({
    ...ONE_TEMPLATE,
    method: 'DELETE',
    summary: 'Delete a report template',
    params: z.object({ templateID: Id }),
    response: NoContent,
  }),
}
