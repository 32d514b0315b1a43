import { FileReply } from '../../common.ts'
import { operation } from '../../operation.ts'
import { ProjectParams } from '../../projects/schemas/projects.ts'
import {
  PageReportBody,
  ReportQuery,
  ReportSelection,
  ReportStatistic,
  ReportTexts,
  ReportTextsPatch,
  StatisticQuery,
  WordReportQuery,
} from '../schemas/reports.ts'

export const reportOperations = {
  createWordReport: operation({
    method: 'POST',
    path: '/reports/f/:projectID',
    summary: "Make a project's report as DOCX",
    access: 'project:view',
    params: ProjectParams,
    query: WordReportQuery,
    body: ReportSelection,
    response: FileReply,
  }),
  createReport: operation({
    method: 'POST',
    path: '/report/:projectID',
    summary: "Make a project's report as one HTML file, or as the JSON that templates see",
    access: 'project:view',
    params: ProjectParams,
    query: ReportQuery,
    body: PageReportBody,
    response: FileReply,
  }),
  getReportStatistic: operation({
    method: 'GET',
    path: '/report/:projectID/statistic/',
    summary: "Get the figures of a project's report",
    access: 'project:view',
    params: ProjectParams,
    query: StatisticQuery,
    response: ReportStatistic,
  }),
  getReportTexts: operation({
    method: 'GET',
    path: '/report/:projectID/texts/',
    summary: "Get a project's executive summary, methodology and limitations",
    access: 'project:viewInternal',
    params: ProjectParams,
    response: ReportTexts,
  }),
  updateReportTexts: operation({
    method: 'PATCH',
    path: '/report/:projectID/texts/',
    summary: "Change a project's executive summary, methodology or limitations",
    access: 'project:writeIssues',
    params: ProjectParams,
    body: ReportTextsPatch,
    response: ReportTexts,
  }),
}
