import { z } from 'zod'
import { LIMITS } from '../../limits.ts'
import {
  anyCase,
  DayInput,
  DayOutput,
  expectedFields,
  Id,
  Instant,
  Phrase,
  requiredText,
  text,
} from '../../common.ts'
import { UserSummary } from '../../accounts/schemas/users.ts'
import { translatable } from '../../messages.ts'
import { DEADLINE_BASES, EXPOSURES } from '../../rules/priority.ts'

export const PROJECT_TYPES = [
  translatable('Pentest'),
  translatable('Security Audit'),
  'Mobile App Security analysis',
] as const

/** From the most rights to the fewest. */
export const LEVELS = ['OWNER', 'EDITOR', 'LIMITED', 'READONLY'] as const
export type Level = (typeof LEVELS)[number]

export const ProjectParams = z.object({ projectID: Id })

export const ProjectAbilities = z.object({
  manage: z.boolean().describe('Change the project, its team and its settings'),
  writeIssues: z.boolean().describe('Write, edit and import issues'),
  viewInternal: z.boolean().describe('See drafts and internal messages'),
  viewImports: z.boolean().describe('See imports and their sources'),
  makeReports: z
    .boolean()
    .describe('Make a report of the present state. Guests and auditors only fetch versions'),
})
export type ProjectAbilities = z.output<typeof ProjectAbilities>

export const ScoreCounts = z.object({
  critical: z.int(),
  high: z.int(),
  medium: z.int(),
  low: z.int(),
  info: z.int(),
  unscored: z.int(),
})
export type ScoreCounts = z.output<typeof ScoreCounts>

export const Project = z
  .object({
    id: Id,
    name: z.string(),
    description: z.string(),
    projectType: z.string(),
    scope: z.string(),
    startDate: DayOutput,
    completionDate: DayOutput,
    restrictVerdicts: z.boolean(),
    importAsDrafts: z.boolean(),
    reviewRequired: z.boolean(),
    riskApprovalRequired: z.boolean(),
    longestAcceptanceDays: z.int().nullable(),
    exposure: z.enum(EXPOSURES).nullable(),
    deadlineBasis: z.enum(DEADLINE_BASES),
    groupID: Id.nullable(),
    created: Instant,
    owner: UserSummary,
    permission: z
      .enum(LEVELS)
      .nullable()
      .describe("The caller's level; null for an admin who is no member"),
    teamUsers: z.array(UserSummary.extend({ level: z.enum(LEVELS) })),
    openIssues: ScoreCounts.describe('Of the issues that the caller can see'),
    hasHosts: z.boolean().describe('Its list of hosts is not empty for the caller'),
    hasAcceptances: z.boolean().describe('Its register of risks is not empty for the caller'),
    hawserID: Id.nullable().describe('The id of its connection, if it has one'),
    connectionName: z.string().nullable(),
    lastIncomingPong: Instant.nullable(),
    lastOutgoingPing: Instant.nullable(),
    connectionRefusal: Phrase.nullable().describe(
      "Why the testers' instance has not opened its side of a linked project",
    ),
    applicationConnect: z.object({ applicationConnectId: Id, name: z.string() }).nullable(),
    can: ProjectAbilities,
  })
  .meta({ id: 'Project' })
export type Project = z.output<typeof Project>

export const COMPLETION_BEFORE_START = 'Completion should be after start'

/** Of a project, a group or a checklist. */
export const Name = requiredText(
  128,
  'Please fill in name field',
  'Name must be at most 128 symbols long',
)

const ProjectFields = z.strictObject({
  name: Name,
  description: text(LIMITS.section).optional(),
  projectType: anyCase(PROJECT_TYPES).optional(),
  scope: text(LIMITS.section).optional(),
  startDate: DayInput,
  completionDate: DayInput,
  restrictVerdicts: z
    .boolean()
    .optional()
    .describe('Only editors and the owner complete issues and set deadlines. On in a new project'),
  importAsDrafts: z.boolean().optional().describe("The default of an import's `draft`"),
  reviewRequired: z
    .boolean()
    .optional()
    .describe(
      'New issues are drafts, published only once someone other than their author approves',
    ),
  riskApprovalRequired: z
    .boolean()
    .optional()
    .describe('A risk is accepted only when a second person approves'),
  longestAcceptanceDays: z
    .int()
    .min(1, 'The minimum value allowed is {min}')
    .max(LIMITS.acceptanceDays, 'The maximum value allowed is {max}')
    .nullish()
    .describe('For how long a risk can be accepted. Null allows no end'),
  exposure: anyCase(EXPOSURES)
    .nullish()
    .describe('Where it can be attacked from. Null is unknown, which counts as `internet`'),
  deadlineBasis: anyCase(DEADLINE_BASES)
    .optional()
    .describe('What deadlines follow. A change moves those of open issues, unless set by hand'),
  groupID: Id.nullish(),
})

export const ProjectData = ProjectFields.refine((data) => data.completionDate >= data.startDate, {
  path: ['completionDate'],
  error: COMPLETION_BEFORE_START,
})

export const NewMember = z.strictObject({ userID: Id, level: anyCase(LEVELS).default('EDITOR') })

export const ProjectCreate = z.strictObject({
  projectData: ProjectData,
  localUsers: z.array(NewMember).max(1000).default([]),
})
export type ProjectCreate = z.output<typeof ProjectCreate>

export const ProjectCopy = z.strictObject({
  projectData: ProjectData.describe('What is left out is as in the original'),
  withTeam: z.boolean().default(true),
  withIssues: z.boolean().default(true).describe('The open issues, as drafts'),
})
export type ProjectCopy = z.output<typeof ProjectCopy>

const Writable = z.object(ProjectFields.partial().shape)

/** Clients send back the project that they read, so its read-only fields are accepted and ignored. */
const echoed = z.unknown().optional()

export const ProjectPatch = ProjectFields.partial()
  .extend({
    id: echoed,
    created: echoed,
    permission: echoed,
    teamUsers: echoed,
    openIssues: echoed,
    hasHosts: echoed,
    hasAcceptances: echoed,
    hawserID: echoed,
    connectionName: echoed,
    lastIncomingPong: echoed,
    lastOutgoingPing: echoed,
    connectionRefusal: echoed,
    applicationConnect: echoed,
    can: echoed,
    owner: z.object({ id: Id }).optional().describe("Another user's id hands the project over"),
    expected: expectedFields(ProjectFields.keyof().options),
  })
  .transform(({ owner, expected, ...fields }) => ({
    ...Writable.parse(fields),
    ownerID: owner?.id,
    expected,
  }))
export type ProjectPatch = z.output<typeof ProjectPatch>

export const ProjectFormSettings = z.object({
  projectTypes: z.array(z.string()),
  connectionsAvailable: z
    .boolean()
    .describe('Whether a project can be connected to another instance'),
})
