import {
  FALSE_POSITIVE,
  formatPhrase,
  formatShare,
  type ReportQuery,
  type ReportSelection,
  type Status,
} from '@drydock/contracts'
import { maskCredentials } from '@drydock/contracts/masking'
import { projectNotFound, type ProjectScope } from '../../../access/scopes.ts'
import type { Context, UserActor } from '../../../platform/context.ts'
import { invalidField } from '../../../platform/errors.ts'
import { readCalendar, readSystemSettings } from '../../../platform/settings.ts'
import { translatorFor } from '../../../platform/translate.ts'
import { readSchemas } from '../../issues/custom-fields/index.ts'
import { readCoverage, type Coverage } from '../../projects/checklists/index.ts'
import { listStatuses } from '../../projects/statuses/index.ts'
import { SEVERITY_KEYS, type ReportFrame } from '../render/index.ts'
import { comparerOf, editionFacts, type Edition } from './edition.ts'
import { listHostNames, newAppendix } from './place-lists.ts'
import { listPictures } from './read-evidence.ts'
import { readFindings, readRows } from './read-findings.ts'
import { readPeople } from './read-people.ts'
import { shownTexts } from './shown-texts.ts'
import { statisticOf } from './statistic.ts'
import { listTextPictures } from './text-pictures.ts'
import { NO_TEXTS, readReportTexts } from './texts.ts'
import { countVerdicts } from './verdicts.ts'
import { wordingFor, type Wording } from './wording.ts'

export interface ReportRequest extends ReportQuery, ReportSelection {
  /** Unless statuses or issues are asked for by name. */
  skipsFalsePositives?: boolean
  /** Makes it a version. */
  edition?: Edition
  /** For a preview: the findings and the pictures end after so many findings. */
  cut?: { findings: number; pictures: number }
}

/** A misspelt status is refused, since an empty report would pass for a clean one. */
export function requireStatuses(statuses: Status[], wanted: string[] = []) {
  const name = wanted.find((candidate) => !statuses.some((status) => status.name === candidate))
  if (name === undefined) return
  throw invalidField('status', 'This project has no status "{name}". It has: {names}.', {
    name,
    names: statuses.map((status) => status.name).join(', '),
  })
}

const coverageOf = (
  { name, progress, items }: Coverage,
  references: Map<string, string>,
  wording: Wording,
) => ({
  name,
  ...progress,
  progress: wording.sentence('progress', {
    ...progress,
    share: formatShare(progress.done, progress.total, wording.locale),
  }),
  items: items.map(({ title, depth, hasChildren, state, issueIds }) => ({
    title: maskCredentials(title),
    depth,
    isGroup: hasChildren,
    state: wording.labels.checkStates[state],
    linked: issueIds.flatMap((id) => references.get(id) ?? []),
  })),
})

async function readProjectFacts({ db }: Context, id: string, wording: Wording) {
  const project = await db.project.findUnique({ where: { id } })
  if (!project) throw projectNotFound()
  return {
    name: project.name,
    type: wording.name(project.projectType),
    description: maskCredentials(project.description),
    scope: maskCredentials(project.scope),
    startDate: wording.day(project.startDate),
    completionDate: wording.day(project.completionDate),
  }
}

function wantedStatuses(request: ReportRequest, statuses: Status[]) {
  const { status, filter, issueIds, skipsFalsePositives } = request
  const isAsked = [status, filter?.status, issueIds].some((names) => names?.length)
  if (isAsked || !skipsFalsePositives) return status
  return statuses.map(({ name }) => name).filter((name) => name !== FALSE_POSITIVE)
}

export async function readReport(
  ctx: Context<UserActor>,
  project: ProjectScope,
  request: ReportRequest,
  needsEveryPlace: boolean,
) {
  const calendar = await readCalendar(ctx)
  const { locale, timezone = calendar.timezone } = request
  const wording = wordingFor(locale, timezone)
  const statuses = (await listStatuses(ctx, project.id)).map((status) => ({
    ...status,
    displayName: wording.name(status.displayName),
  }))
  requireStatuses(statuses, request.status)

  const { filter, issueIds, edition, cut } = request
  if (filter?.draft)
    throw invalidField('filter', 'A report cannot hold drafts. Publish them first.')
  const wanted = { status: wantedStatuses(request, statuses), within: filter }
  const rows = await readRows(ctx, project, wanted, issueIds)
  const [schema] = await readSchemas(ctx, { id: project.id })
  const statusLabel = (name: string) =>
    statuses.find((status) => status.name === name)?.displayName ?? name
  const verdictSetting = { wording, statuses, statusLabel }
  const references = new Map(rows.map(({ id, reference }) => [id, reference]))
  const ids = [...references.keys()]
  const { reviewerOf, ...people } = await readPeople(ctx, project, ids, wording)
  const attachments = await listPictures(ctx, ids.slice(0, cut?.pictures))
  const format = await translatorFor(ctx, locale)
  const appendix = newAppendix()
  const findings = readFindings(ctx, rows.slice(0, cut?.findings), attachments, {
    ...verdictSetting,
    needsEveryPlace,
    appendix,
    reviewerOf,
    compare: comparerOf(edition, verdictSetting),
    calendar,
    schema,
    dayAt: wording.dayInZone(calendar.timezone),
    translate: (said) => formatPhrase(said, format),
  })
  const statistics = statisticOf(rows, statuses, calendar)
  const { total, open, fixed, dismissed, overdue, bySeverity, openBySeverity } = statistics
  // The texts describe all findings, and an assignee may know only their own.
  const seesTexts = project.level !== 'LIMITED' || project.can.viewInternal
  const texts = seesTexts ? await readReportTexts(ctx, project.id) : NO_TEXTS
  const { ofProject, ...standardTexts } = shownTexts(texts, statistics, locale)

  const frame: ReportFrame = {
    locale,
    timezone,
    date: wording.dayOfInstant(calendar.now),
    organisation: (await readSystemSettings(ctx)).organisationName,
    labels: wording.labels.text,
    project: { ...(await readProjectFacts(ctx, project.id, wording)), ...ofProject },
    ...people,
    ...standardTexts,
    ...editionFacts(edition, { author: people.author, created: calendar.now }, rows, wording),
    overview: wording.sentence('overview', { total, open, fixed, dismissed, overdue }),
    statistics,
    verdicts: countVerdicts(rows, verdictSetting),
    severities: SEVERITY_KEYS.filter((key) => key !== 'unscored' || bySeverity.unscored > 0).map(
      (key) => ({
        severity: wording.labels.severities[key],
        severityBadge: key,
        total: bySeverity[key],
        open: openBySeverity[key],
      }),
    ),
    checklists: (await readCoverage(ctx, project.id)).map((checklist) =>
      coverageOf(checklist, references, wording),
    ),
  }
  const pictures = [...attachments, ...(await listTextPictures(ctx, project.id, texts))]
  return { frame, findings, hostNames: () => listHostNames(appendix), pictures, rows, schema }
}

export type ReadReport = Awaited<ReturnType<typeof readReport>>
