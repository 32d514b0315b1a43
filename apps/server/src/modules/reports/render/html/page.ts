// The report as one page that needs no other file, and runs no script.
import type { Report, ReportData } from '../report-data.ts'
import { anchorOf } from '../finding-links.ts'
import { findingArticle, titleOf } from './finding.ts'
import { fromMarkdown, Html, markup, withPictures, type Content } from './markup.ts'
import { badge, bullets, facts, line, listing, standing } from './pieces.ts'
import { styleOf } from './style.ts'

/** Stands for the findings until they are written. Escaped text cannot hold it. */
const FINDINGS = '<findings/>'

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"

interface Chapter {
  id: string
  title: string
  content: Content
  /** What the contents list below it. */
  entries?: Content[]
}

const periodOf = ({ project }: ReportData) => `${project.startDate} – ${project.completionDate}`

function cover(data: ReportData) {
  const { labels, project } = data
  return markup`<header><p class="kind">${labels.report}</p><h1>${project.name}</h1><p class="type">${project.type}</p>${facts(
    [
      ...project.fields.map(({ name, value }): [string, string] => [name, value]),
      [labels.period, periodOf(data)],
      [labels.version, data.version.label],
      [labels.reportDate, data.date],
      [labels.preparedBy, [data.author, data.organisation].filter(Boolean).join(', ')],
    ],
  )}<p class="note">${labels.confidential}. ${labels.confidentiality}</p></header>`
}

function figures({ labels, severities, verdicts, locale }: ReportData) {
  const most = Math.max(1, ...severities.map(({ total }) => total))
  const number = (count: number) => count.toLocaleString(locale)
  const bars = severities.map(({ severity, severityBadge, total, open }) => {
    const bar = markup`<div class="bar ${severityBadge}" style="width: ${((total / most) * 100).toFixed(1)}%"></div>`
    return markup`<tr><td style="width: 20%">${severity}</td><td>${bar}</td><td>${number(total)}</td><td>${number(open)}</td></tr>`
  })
  const statuses = verdicts.map(({ verdict, count }) => line(verdict, number(count)))
  return [
    markup`<h3>${labels.findingsBySeverity}</h3>`,
    listing([labels.severity, '', labels.total, labels.open], bars, 'figures'),
    markup`<h3>${labels.findingsByStatus}</h3>`,
    listing([labels.status, labels.total], statuses, 'figures'),
  ]
}

function engagement(report: Report) {
  const { data } = report
  const { labels, project } = data
  const part = (title: string, text: string) =>
    text.trim() && markup`<h3>${title}</h3>${fromMarkdown(text, report, 4)}`
  return [
    fromMarkdown(project.description, report, 3),
    part(labels.scope, project.scope),
    markup`<h3>${labels.datesAndTeam}</h3>`,
    facts([
      [labels.period, periodOf(data)],
      ...data.team.map(({ role, name }): [string, string] => [role, name]),
      [labels.reviewedBy, data.reviewers.map(({ name }) => name).join(', ')],
    ]),
    part(labels.methodology, data.methodology),
    part(labels.limitations, data.limitations),
  ]
}

const summaryTable = ({ labels, findings }: ReportData) =>
  listing(
    [labels.reference, labels.finding, labels.severity, 'CVSS', labels.status],
    findings.map((finding) =>
      line(
        finding.reference,
        markup`<a href="#${anchorOf(finding)}">${finding.name}</a>`,
        badge(finding),
        finding.cvssScore,
        finding.verdict,
      ),
    ),
    'summary',
  )

const versionTable = ({ labels, versions }: ReportData) => [
  markup`<h3>${labels.versions}</h3>`,
  listing(
    [labels.version, labels.date, labels.by, labels.note],
    versions.map(({ label, date, author, note }) => line(label, date, author, note)),
  ),
]

const thenAndNow = ({ labels, findings, withdrawn }: ReportData) => [
  markup`<h3>${labels.thenAndNow}</h3>`,
  listing(
    [labels.reference, labels.finding, labels.firstReported, labels.now],
    findings.map((finding) => {
      const { reference, name, isNew, firstVersion } = finding
      return line(reference, name, isNew ? labels.new : standing(firstVersion), standing(finding))
    }),
    'summary',
  ),
  withdrawn.length > 0 && markup`<p>${labels.withdrawn}: ${withdrawn.join(', ')}</p>`,
]

const coverage = ({ labels, checklists }: ReportData) =>
  checklists.map(({ name, progress, items }) => {
    const rows = items.map(({ title, state, linked, isGroup }) => {
      const cells = [title, state, linked.join(', ')]
      return isGroup
        ? markup`<tr>${cells.map((cell) => markup`<th>${cell}</th>`)}</tr>`
        : line(...cells)
    })
    return markup`<h3>${name}</h3><p>${progress}</p>${listing([labels.check, labels.result, labels.findings], rows)}`
  })

const placeList = (paragraphs: string[]) =>
  paragraphs.map((text) => markup`<p class="places">${text}</p>`)

const placeAppendix = ({ labels, findings, hostNames, locale }: ReportData) => [
  findings.map((finding) => [
    finding.morePlaces && markup`<h3 id="places-of-${anchorOf(finding)}">${titleOf(finding)}</h3>`,
    finding.placeLists.map(
      ({ title, count, paragraphs }) =>
        markup`<h4>${title}: ${count.toLocaleString(locale)}</h4>${placeList(paragraphs)}`,
    ),
  ]),
  hostNames.length > 0 && markup`<h3>${labels.hostNames}</h3>${placeList(hostNames)}`,
]

function chaptersOf(report: Report): Chapter[] {
  const { data } = report
  const { labels, findings } = data
  const hasFindings = findings.length > 0
  const ownSections = data.project.sections.map(({ title, text, isAppendix }, index) => ({
    id: `section-${index + 1}`,
    title,
    content: fromMarkdown(text, report, 3),
    isAppendix,
  }))
  const chapters: (Chapter | false)[] = [
    {
      id: 'executive-summary',
      title: labels.executiveSummary,
      content: [
        fromMarkdown(data.executiveSummary, report, 3),
        markup`<p>${data.overview}</p>`,
        hasFindings && figures(data),
      ],
    },
    { id: 'engagement', title: labels.engagement, content: engagement(report) },
    ...ownSections.filter(({ isAppendix }) => !isAppendix),
    hasFindings && {
      id: 'summary',
      title: labels.summaryOfFindings,
      content: [summaryTable(data), data.version.isLater && thenAndNow(data)],
    },
    hasFindings && {
      id: 'findings',
      title: labels.findings,
      content: new Html(FINDINGS),
      entries: findings.map(
        (finding) => markup`<a href="#${anchorOf(finding)}">${titleOf(finding)}</a>`,
      ),
    },
    data.checklists.length > 0 && {
      id: 'coverage',
      title: labels.coverage,
      content: coverage(data),
    },
    ...ownSections.filter(({ isAppendix }) => isAppendix),
    data.hasPlaceLists && {
      id: 'places',
      title: labels.placeAppendix,
      content: placeAppendix(data),
    },
  ]
  return chapters.filter((chapter) => chapter !== false)
}

/** In pieces, so that no more than one finding is markup at a time. */
export function* htmlReport(report: Report, articles?: number): Iterable<string | Uint8Array> {
  const { labels, project, locale } = report.data
  const chapters = chaptersOf(report)
  const style = styleOf({
    title: project.name,
    kind: labels.report,
    notice: labels.confidential,
    page: labels.page,
  })
  const contents = chapters.map(
    ({ id, title, entries = [] }) => markup`<a href="#${id}">${title}</a>${bullets(entries)}`,
  )

  const page = markup`<!doctype html>
<html lang="${locale}">
<head>
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${project.name} – ${labels.report}</title>
<style>${new Html(style)}</style>
</head>
<body>
${cover(report.data)}
<nav class="new-page"><h2>${labels.contents}</h2>${bullets(contents)}</nav>
${report.data.version.isLater && versionTable(report.data)}
<main>${chapters.map(({ id, title, content }) => markup`<section id="${id}" class="new-page"><h2>${title}</h2>${content}</section>\n`)}</main>
</body>
</html>
`
  const [opening = '', closing = ''] = page.source.split(FINDINGS)
  yield* withPictures(opening, report)
  for (const finding of report.data.findings.slice(0, articles))
    yield* withPictures(findingArticle(finding, report).source, report)
  yield* withPictures(closing, report)
}
