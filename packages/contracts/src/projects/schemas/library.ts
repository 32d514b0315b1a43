import { z } from 'zod'
import { UserSummary } from '../../accounts/schemas/users.ts'
import { Id, Instant, ScoreOutput } from '../../common.ts'
import { IssueCreate } from '../../issues/schemas/issues.ts'

export const FindingTemplateParams = z.object({ templateID: Id })

export const FindingTemplateData = z
  .object({
    description: z.string(),
    impact: z.string(),
    technicalDetails: z.string(),
    stepsToReproduce: z.string(),
    recommendation: z.string(),
    cve: z.array(z.string()),
    cwe: z.array(z.string()),
    references: z.array(z.string()),
  })
  .partial()

export const FindingTemplate = z
  .object({
    id: Id,
    name: z.string(),
    totalScore: ScoreOutput.nullable(),
    givenScore: ScoreOutput.nullable(),
    criticalityScore: ScoreOutput.nullable(),
    probabilityScore: ScoreOutput.nullable(),
    cvssScore: z.number().nullable(),
    cvssVector: z.string().nullable(),
    tags: z.array(z.string()),
    data: FindingTemplateData,
    author: UserSummary.nullable().describe(
      'Who saved it last; null for one that came with Drydock',
    ),
    updated: Instant,
  })
  .meta({ id: 'FindingTemplate' })
export type FindingTemplate = z.output<typeof FindingTemplate>

const { name, totalScore, criticalityScore, probabilityScore, cvssVector, cvssScore, tags } =
  IssueCreate.shape
const {
  description,
  impact,
  technicalDetails,
  stepsToReproduce,
  recommendation,
  cve,
  cwe,
  references,
} = IssueCreate.shape.data.unwrap().shape

/** It has no place for assets, requests, files or custom fields, which belong to one project. */
export const FindingTemplateInput = z.strictObject({
  name,
  totalScore,
  criticalityScore,
  probabilityScore,
  cvssVector,
  cvssScore,
  tags,
  data: z
    .strictObject({
      description,
      impact,
      technicalDetails,
      stepsToReproduce,
      recommendation,
      cve,
      cwe,
      references,
    })
    .optional(),
})
export type FindingTemplateInput = z.output<typeof FindingTemplateInput>
