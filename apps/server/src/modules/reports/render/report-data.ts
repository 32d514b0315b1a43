// What a report says. It is also the JSON form, and the source of the tags that templates may use.
import { ReportStatistic, ScoreCounts } from '@drydock/contracts'
import { z } from 'zod'
import { en } from './labels/en.ts'

/** Empty where there is no value. Dates are text too, in the report's language and time zone. */
const text = z.string()
const markdown = z.string().meta({ shownAs: 'markdown' })
const code = z.string().meta({ shownAs: 'code' })
const link = z.string().meta({ shownAs: 'link' })
/** The address of an attachment. */
const picture = z.string().meta({ shownAs: 'picture' })
/** Shown after the number of the figure. */
const caption = z.string().meta({ shownAs: 'caption' })
/** The key of a severity, which a document shows as its coloured word. */
const severityBadge = ScoreCounts.keyof().meta({ shownAs: 'badge' })

/** How a finding stood in a version. */
const Delivered = z.object({
  label: text,
  severity: text,
  severityBadge: ScoreCounts.keyof().or(z.literal('')).meta({ shownAs: 'badge' }),
  verdict: text,
})

const Asset = z.object({
  label: text,
  ip: text,
  hostname: text,
  port: text,
  protocol: text,
  path: text,
  line: text,
  component: text,
  version: text,
  fixedVersion: text,
  optional: text,
  evidence: code,
})

const Standing = z.object({
  state: text,
  isOpen: z.boolean(),
  isFixed: z.boolean(),
  isDismissed: z.boolean(),
  firstSeen: text,
  lastSeen: text,
  closed: text,
  deadline: text,
})

/** A merged issue may have several results at one place. */
const Place = Asset.omit({ evidence: true }).extend({
  ...Standing.shape,
  note: text,
  results: z.array(
    Standing.extend({ finding: text, fixedVersion: text, title: text, evidence: code }),
  ),
})

const Finding = z.object({
  id: text,
  number: text,
  reference: text,
  hasReference: z.boolean(),
  name: text,
  severity: text,
  severityBadge,
  isCritical: z.boolean(),
  isHigh: z.boolean(),
  isMedium: z.boolean(),
  isLow: z.boolean(),
  isInfo: z.boolean(),
  isUnscored: z.boolean(),
  criticality: text,
  probability: text,
  cvssScore: text,
  cvssVector: text,
  cvssEnvironmentalScore: text,
  priority: text,
  kev: z.boolean(),
  epss: text,
  status: text,
  verdict: text,
  reviewer: text,
  earlier: z.array(Delivered),
  firstVersion: Delivered,
  isNew: z.boolean(),
  hasChanged: z.boolean(),
  isOpen: z.boolean(),
  isFixed: z.boolean(),
  isDismissed: z.boolean(),
  isOverdue: z.boolean(),
  found: text,
  deadline: text,
  deadlineState: text,
  closed: text,
  acceptance: text,
  acceptances: z.array(
    z.object({ asker: text, approver: text, until: text, reason: markdown, placeCount: z.int() }),
  ),
  source: text,
  tags: z.array(text),
  cve: z.array(text),
  cwe: z.array(text),
  references: z.array(link),
  assets: z.array(Asset),
  places: z.array(Place),
  /** All of `places`, unless they are so many that the appendix lists them. */
  firstPlaces: z.array(Place),
  morePlaces: text,
  placeLists: z.array(z.object({ title: text, count: z.int(), paragraphs: z.array(text) })),
  placeCounts: z.object({ total: z.int(), open: z.int(), fixed: z.int(), dismissed: z.int() }),
  placeProgress: text,
  placeHistory: z.array(z.object({ date: text, change: text, author: text, comment: markdown })),
  description: markdown,
  impact: markdown,
  technicalDetails: markdown,
  stepsToReproduce: markdown,
  recommendation: markdown,
  sections: z.array(z.object({ title: text, text: markdown })),
  fields: z.array(z.object({ name: text, value: text })),
  custom: z.record(z.string(), text),
  screenshots: z.array(z.object({ name: text, picture, caption })),
  requests: z.array(z.object({ request: code, response: code, highlights: z.array(text) })),
  history: z.array(z.object({ date: text, status: text, author: text, comment: markdown })),
  retests: z.array(z.object({ date: text, verdict: text, author: text, comment: markdown })),
})
export type Finding = z.output<typeof Finding>

const Checklist = z.object({
  name: text,
  progress: text,
  done: z.int(),
  total: z.int(),
  inapplicable: z.int(),
  items: z.array(
    z.object({
      title: text,
      depth: z.int(),
      isGroup: z.boolean(),
      state: text,
      linked: z.array(text),
    }),
  ),
})

const LABEL_NAMES = Object.keys(en.text) as (keyof typeof en.text)[]

export const ReportData = z.object({
  locale: text,
  timezone: text,
  date: text,
  author: text,
  authorEmail: text,
  organisation: text,
  version: z.object({ label: text, note: text, isLater: z.boolean() }),
  versions: z.array(z.object({ label: text, date: text, author: text, note: text })),
  withdrawn: z.array(text),
  labels: z.record(z.enum(LABEL_NAMES), text),
  project: z.object({
    name: text,
    type: text,
    description: markdown,
    scope: markdown,
    startDate: text,
    completionDate: text,
    fields: z.array(z.object({ name: text, value: text })),
    custom: z.record(z.string(), text),
    sections: z.array(z.object({ title: text, text: markdown, isAppendix: z.boolean() })),
    section: z.record(z.string(), markdown),
  }),
  team: z.array(z.object({ name: text, email: text, role: text })),
  reviewers: z.array(z.object({ name: text, email: text })),
  overview: text,
  executiveSummary: markdown,
  methodology: markdown,
  limitations: markdown,
  statistics: ReportStatistic,
  verdicts: z.array(z.object({ verdict: text, count: z.int() })),
  severities: z.array(z.object({ severity: text, severityBadge, total: z.int(), open: z.int() })),
  findings: z.array(Finding),
  hasPlaceLists: z.boolean(),
  hostNames: z.array(text),
  checklists: z.array(Checklist),
})
export type ReportData = z.output<typeof ReportData>

export interface Report {
  data: ReportData
  /** By file id: the only pictures that the report can show. */
  pictures: Map<string, Uint8Array>
}

/** Stands for a figure or a field in one of the project's own texts. */
export const FIGURE_TAG = /\{\{\s*((?:statistics|project)\.[^{}]{1,200})\}\}/g
