import { z } from 'zod'
import { Id, Phrase, requiredText, text } from '../../common.ts'
import { LIMITS } from '../../limits.ts'
import { JIRA_LIMITS, JiraField, JiraFieldValues } from './fields.ts'
import { ExportRecord } from './records.ts'

export const JiraPreview = z.object({
  fields: z.array(JiraField),
  defaults: JiraFieldValues,
  total: z.int().describe(`Of the selection. At most ${JIRA_LIMITS.issuesInExport} are listed`),
  issues: z.array(
    z.object({
      issueID: Id,
      number: z.int(),
      summary: z.string(),
      description: z.string().describe('In wiki markup'),
      isCut: z.boolean(),
      fields: JiraFieldValues.describe('What follows from the issue: priority and due date'),
      attachments: z.array(z.string()),
      draft: z.boolean().describe('A draft is never exported'),
      jiraIssueKey: z.string().nullable().describe('The task that it already has'),
    }),
  ),
})
export type JiraPreview = z.output<typeof JiraPreview>

const IssueOrder = z.strictObject({
  issueID: Id,
  summary: requiredText(LIMITS.issueName).optional(),
  description: text(LIMITS.section).optional().describe('In wiki markup'),
  fields: JiraFieldValues.optional().describe('These win over the common ones'),
})
export type JiraIssueOrder = z.output<typeof IssueOrder>

export const JiraExport = z.strictObject({
  issues: z
    .array(z.union([Id, IssueOrder], 'Give the id of an issue, or an object with its issueID'))
    .min(1, 'Select at least one issue')
    .max(JIRA_LIMITS.issuesInExport, 'At most {issuesInExport} issues can be exported at a time'),
  fields: JiraFieldValues.optional().describe('Common to all the issues'),
})
export type JiraExport = z.output<typeof JiraExport>

export const JiraExportResult = z.object({
  issueID: Id,
  state: z.enum(['SUCCESS', 'FAILED', 'ATTACHMENT_FAILED']),
  reason: z.string().nullable(),
  reasonPhrase: Phrase.nullable(),
  exportRecord: ExportRecord.nullable(),
})
export type JiraExportResult = z.output<typeof JiraExportResult>

export const JiraTaskKey = requiredText(64).regex(/^\w+-\d+$/, 'A key looks like SEC-42')

export const FoundJiraTask = z.object({
  key: z.string(),
  summary: z.string(),
  status: z.string().nullable(),
})
export type FoundJiraTask = z.output<typeof FoundJiraTask>
