import {
  LIMITS,
  type Checklist,
  type ReportQuery,
  type ReportSelection,
  type Status,
} from '@drydock/contracts'
import { maskCredentials } from '@drydock/contracts/masking'
import { projectNotFound, type ProjectScope } from '../../access/scopes.ts'
import { groupBy } from '../../platform/collections.ts'
import type { Context, UserActor } from '../../platform/context.ts'
import { invalidField, tooLarge } from '../../platform/errors.ts'
import { readCalendar, readSystemSettings } from '../../platform/settings.ts'
import { readChecklists } from '../checklists/index.ts'
import { readSchemas } from '../custom-fields/index.ts'
import { SEVERITY_KEYS, type ReportData } from '../documents/index.ts'
import { chosenIssueSet, loadContents, type IssueRow } from '../issues/index.ts'
import { listStatuses } from '../statuses/index.ts'
import { findingOf, type FindingSetting } from './finding.ts'
import { listPictures, listStatusChanges } from './read-evidence.ts'
import { statisticOf } from './statistic.ts'
import { maskTexts, NO_TEXTS, readReportTexts } from './texts.ts'
import { fullName, wordingFor, type Wording } from './wording.ts'

export type ReportRequest = ReportQuery & ReportSelection

/** A misspelt status is refused, since an empty report would pass for a clean one. */
export function requireStatuses(statuses: Status[], wanted: string[] = []) {
  const name = wanted.find((candidate) => !statuses.some((status) => status.name === candidate))
  if (name === undefined) return
  throw invalidField('status', 'This project has no status "{name}". It has: {names}.', {
    name,
    names: statuses.map((status) => status.name).join(', '),
  })
}

const worstFirst = (a: IssueRow, b: IssueRow) =>
  (b.totalScore ?? -1) - (a.totalScore ?? -1) ||
  (b.cvssScore ?? -1) - (a.cvssScore ?? -1) ||
  a.number - b.number

async function readRows(
  ctx: Context,
  projectId: string,
  { status, filter, issueIds }: ReportRequest,
) {
  if (filter?.draft)
    throw invalidField('filter', 'A report cannot hold drafts. Publish them first.')
  const set = await chosenIssueSet(ctx, { status, within: filter }, projectId, issueIds)
  const rows: IssueRow[] = []
  for await (const batch of set.stream()) {
    if (rows.push(...batch) > LIMITS.reportFindings)
      throw tooLarge(
        'A report holds at most {most, number} issues. Choose fewer, or export them as CSV.',
        { most: LIMITS.reportFindings },
      )
  }
  return rows.toSorted(worstFirst)
}

async function readFindings(ctx: Context, rows: IssueRow[], setting: FindingSetting) {
  const ids = rows.map(({ id }) => id)
  const contents = await loadContents(ctx, ids)
  const pictures = await listPictures(ctx, ids)
  const picturesOf = groupBy(pictures, ({ issueId }) => issueId)
  const changesOf = groupBy(await listStatusChanges(ctx, ids), ({ issueId }) => issueId)
  const findings = rows.flatMap((row) => {
    const content = contents.get(row.id)
    const evidence = {
      pictures: picturesOf.get(row.id) ?? [],
      changes: changesOf.get(row.id) ?? [],
    }
    return content ? findingOf({ row, content, ...evidence }, setting) : []
  })
  return { findings, pictures }
}

const coverageOf = (
  { name, progress, items }: Checklist,
  reported: Set<string>,
  wording: Wording,
) => ({
  name,
  ...progress,
  progress: wording.sentence('progress', {
    ...progress,
    share: progress.done / (progress.total || 1),
  }),
  items: items.map(({ title, depth, hasChildren, state, issues }) => ({
    title,
    depth,
    isGroup: hasChildren,
    state: wording.labels.checkStates[state],
    linked: issues.filter(({ id }) => reported.has(id)).map(({ number }) => `#${number}`),
  })),
})

async function readEngagement({ db, actor }: Context<UserActor>, id: string, wording: Wording) {
  const project = await db.project.findUnique({ where: { id } })
  if (!project) throw projectNotFound()
  const testers = await db.member.findMany({
    where: { projectId: id, level: { in: ['OWNER', 'EDITOR'] }, user: { isBot: false } },
    include: { user: true },
    orderBy: [{ level: 'asc' }, { user: { loginKey: 'asc' } }],
  })
  const { lead, tester } = wording.labels.text
  return {
    author: fullName(await db.user.findUniqueOrThrow({ where: { id: actor.id } })),
    project: {
      name: project.name,
      type: wording.name(project.projectType),
      description: maskCredentials(project.description),
      scope: maskCredentials(project.scope),
      startDate: wording.day(project.startDate),
      completionDate: wording.day(project.completionDate),
    },
    team: testers.map(({ user, level }) => ({
      name: fullName(user),
      role: level === 'OWNER' ? lead : tester,
    })),
  }
}

export async function readReport(
  ctx: Context<UserActor>,
  project: ProjectScope,
  request: ReportRequest,
) {
  const calendar = await readCalendar(ctx)
  const { locale, timezone = calendar.timezone } = request
  const wording = wordingFor(locale, timezone)
  const statuses = (await listStatuses(ctx, project.id)).map((status) => ({
    ...status,
    displayName: wording.name(status.displayName),
  }))
  requireStatuses(statuses, request.status)

  const rows = await readRows(ctx, project.id, request)
  const [schema] = await readSchemas(ctx, { id: project.id })
  const statusLabel = (name: string) =>
    statuses.find((status) => status.name === name)?.displayName ?? name
  const { findings, pictures } = await readFindings(ctx, rows, {
    wording,
    calendar,
    schema,
    statusLabel,
  })
  const statistics = statisticOf(rows, statuses, calendar)
  const { total, open, fixed, dismissed, overdue, bySeverity, openBySeverity } = statistics
  const reported = new Set(rows.map(({ id }) => id))
  // The texts describe all findings, and an assignee may know only their own.
  const seesTexts = project.level !== 'LIMITED' || project.can.viewInternal

  const data: ReportData = {
    locale,
    timezone,
    date: wording.dayOfInstant(calendar.now),
    organisation: (await readSystemSettings(ctx)).organisationName,
    labels: wording.labels.text,
    ...(await readEngagement(ctx, project.id, wording)),
    ...(seesTexts ? maskTexts(await readReportTexts(ctx, project.id)) : NO_TEXTS),
    overview: wording.sentence('overview', { total, open, fixed, dismissed, overdue }),
    statistics,
    severities: SEVERITY_KEYS.filter((key) => key !== 'unscored' || bySeverity.unscored > 0).map(
      (key) => ({
        severity: wording.labels.severities[key],
        severityBadge: key,
        total: bySeverity[key],
        open: openBySeverity[key],
      }),
    ),
    findings,
    checklists: (await readChecklists(ctx, project)).map((checklist) =>
      coverageOf(checklist, reported, wording),
    ),
  }
  return { data, pictures }
}
