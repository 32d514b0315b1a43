import { z } from 'zod'
import { requiredText, text, withKeyLimit } from '../../common.ts'

export const JIRA_LIMITS = { issuesInExport: 50, summary: 255, body: 32_767 } as const

export const JiraId = requiredText(64)

export const JiraChoice = z.object({ id: text(255), name: text(1024) })
export type JiraChoice = z.output<typeof JiraChoice>

export const JIRA_SEARCH_TYPES = ['SEARCH_USER', 'SEARCH_EPIC', 'SEARCH_SPRINT'] as const
export type JiraSearchType = (typeof JIRA_SEARCH_TYPES)[number]

export const JiraField = z
  .object({
    id: z.string(),
    name: z.string(),
    type: z.enum(['STRING', 'ENUM', 'DATE', 'ARRAY', ...JIRA_SEARCH_TYPES, 'UNSUPPORTED']),
    required: z.boolean().describe('Jira needs a value, and has no default of its own'),
    allowedValues: z.array(JiraChoice).nullable(),
  })
  .meta({ id: 'JiraField' })
export type JiraField = z.output<typeof JiraField>

export const JiraFieldValue = z
  .union(
    [text(JIRA_LIMITS.body), z.number(), z.array(text(255)).max(200), JiraChoice],
    'A value is a text, a number, a list of texts, or an id with its name',
  )
  .describe('Text, a number, a day, an id, or a list of ids or labels. An empty one sends nothing')
export type JiraFieldValue = z.output<typeof JiraFieldValue>

export const JiraFieldValues = withKeyLimit(z.record(JiraId, JiraFieldValue))
export type JiraFieldValues = z.output<typeof JiraFieldValues>

export const JiraMeta = z.object({
  projects: z.array(z.object({ key: z.string(), name: z.string() })),
  issueTypes: z.array(JiraChoice).describe('With a project'),
  fields: z.array(JiraField).describe('With an issue type, as are the priorities and statuses'),
  priorities: z.array(JiraChoice),
  statuses: z.array(JiraChoice.extend({ category: z.string().nullable() })),
})
export type JiraMeta = z.output<typeof JiraMeta>
