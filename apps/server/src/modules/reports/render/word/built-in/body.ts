// The text of the built-in template. It uses only what an uploaded template can.
import {
  BOLD,
  cell,
  GAP,
  HEADER_ROW,
  inStyle,
  paragraph,
  row,
  run,
  shading,
  table,
  TINT,
} from '../markup.ts'
import type { BuiltInStyle } from './styles.ts'
import { TEXT_WIDTH } from './styles.ts'

const p = (style: BuiltInStyle, text: string, layout = '') =>
  paragraph(inStyle(style) + layout, run(text))
const text = (content: string) => paragraph('', run(content))
const chapter = (title: string) => p('Heading1', title, '<w:pageBreakBefore/>')
/** A new page for each of these could leave two lines alone on the one before. */
const runOnChapter = (title: string) => p('Heading1', title)
const KEEP = '<w:keepNext/>'

const section =
  (sign: string) =>
  (name: string, ...content: string[]) =>
    text(`{{${sign}${name}}}`) + content.join('') + text(`{{/${name}}}`)
const each = section('#')
const when = section('?')
const unless = section('^')

const widthsOf = (shares: number[]) => shares.map((share) => Math.round(TEXT_WIDTH * share))
const cells = (...texts: string[]) => texts.map((content) => cell(p('TableText', content)))

const listing = (shares: number[], headers: string[], ...rows: string[]) =>
  table({ style: 'ReportTable', widths: widthsOf(shares), hasHeader: true }, [
    row(
      headers.map((header) => cell(p('TableText', header, KEEP))),
      HEADER_ROW,
    ),
    ...rows,
  ]) + GAP

const line = (...texts: string[]) => row(cells(...texts), '<w:cantSplit/>')

const facts = (...rows: [label: string, value: string][]) =>
  table(
    { style: 'ReportTable', widths: widthsOf([0.24, 0.76]) },
    rows.map(([label, value]) =>
      row(
        [cell(p('FactLabel', label, KEEP), shading(TINT)), cell(p('TableText', value))],
        '<w:cantSplit/>',
      ),
    ),
  ) + GAP

const PERIOD = '{{project.startDate}} – {{project.completionDate}}'

const cover = [
  p('CoverLabel', '{{labels.report}}'),
  p('Title', '{{project.name}}'),
  p('Subtitle', '{{project.type}}'),
  facts(
    ['{{#project.fields}}{{name}}', '{{value}}{{/project.fields}}'],
    ['{{labels.period}}', PERIOD],
    ['{{?version.label}}{{labels.version}}', '{{version.label}}{{/version.label}}'],
    ['{{labels.reportDate}}', '{{date}}'],
    ['{{labels.preparedBy}}', '{{author}}{{?organisation}}, {{organisation}}{{/organisation}}'],
  ),
  p('CoverNote', '{{labels.confidential}}. {{labels.confidentiality}}'),
  p('TOCHeading', '{{labels.contents}}'),
  text('{{contents}}'),
  when(
    'version.isLater',
    p('Heading3', '{{labels.versions}}'),
    listing(
      [0.14, 0.22, 0.22, 0.42],
      ['{{labels.version}}', '{{labels.date}}', '{{labels.by}}', '{{labels.note}}'],
      line('{{#versions}}{{label}}', '{{date}}', '{{author}}', '{{note}}{{/versions}}'),
    ),
  ),
]

const executiveSummary = [
  chapter('{{labels.executiveSummary}}'),
  text('{{executiveSummary}}'),
  text('{{overview}}'),
  when(
    'findings',
    p('Heading3', '{{labels.findingsBySeverity}}'),
    text('{{severityChart}}'),
    p('Heading3', '{{labels.findingsByStatus}}'),
    facts(['{{#verdicts}}{{verdict}}', '{{count}}{{/verdicts}}']),
  ),
]

const engagement = [
  chapter('{{labels.engagement}}'),
  text('{{project.description}}'),
  when('project.scope', p('Heading2', '{{labels.scope}}'), text('{{project.scope}}')),
  p('Heading2', '{{labels.datesAndTeam}}'),
  facts(
    ['{{labels.period}}', PERIOD],
    ['{{#team}}{{role}}', '{{name}}{{/team}}'],
    ['{{#reviewers}}{{labels.reviewedBy}}', '{{name}}{{/reviewers}}'],
  ),
  when('methodology', p('Heading2', '{{labels.methodology}}'), text('{{methodology}}')),
  when('limitations', p('Heading2', '{{labels.limitations}}'), text('{{limitations}}')),
]

const summaryTable = [
  chapter('{{labels.summaryOfFindings}}'),
  listing(
    [0.15, 0.42, 0.16, 0.1, 0.17],
    [
      '{{labels.reference}}',
      '{{labels.finding}}',
      '{{labels.severity}}',
      'CVSS',
      '{{labels.status}}',
    ],
    line(
      '{{#findings}}{{reference}}',
      '{{name}}',
      '{{severityBadge}}',
      '{{cvssScore}}',
      '{{verdict}}{{/findings}}',
    ),
  ),
  when(
    'version.isLater',
    p('Heading2', '{{labels.thenAndNow}}'),
    listing(
      [0.15, 0.33, 0.26, 0.26],
      ['{{labels.reference}}', '{{labels.finding}}', '{{labels.firstReported}}', '{{labels.now}}'],
      line(
        '{{#findings}}{{reference}}',
        '{{name}}',
        '{{firstVersion.severityBadge}}{{^isNew}}  {{/isNew}}{{firstVersion.verdict}}{{?isNew}}{{labels.new}}{{/isNew}}',
        '{{severityBadge}}  {{verdict}}{{/findings}}',
      ),
    ),
    when('withdrawn', text('{{labels.withdrawn}}: {{withdrawn}}')),
  ),
]

const ownSection = [runOnChapter('{{title}}'), text('{{text}}')]

/** Not a table, so that a retest's screenshot has the width of the page. */
const decisions = (loop: string, title: string, outcome: string) => {
  const heading = run(outcome, BOLD) + run(' – {{date}}{{?author}}, {{author}}{{/author}}')
  return when(
    loop,
    p('Heading3', title),
    each(
      loop,
      when('comment', paragraph(KEEP, heading), text('{{comment}}')),
      unless('comment', paragraph('', heading)),
    ),
  )
}

const finding = [
  p('Heading2', '{{reference}}  {{name}}'),
  facts(
    ['{{labels.severity}}', '{{severityBadge}}'],
    ['{{?cvssScore}}CVSS', '{{cvssScore}}   {{cvssVector}}{{/cvssScore}}'],
    [
      '{{?cvssEnvironmentalScore}}{{labels.cvssEnvironmental}}',
      '{{cvssEnvironmentalScore}}{{/cvssEnvironmentalScore}}',
    ],
    ['{{labels.status}}', '{{verdict}}'],
    ['{{#earlier}}{{labels.version}} {{label}}', '{{severityBadge}}  {{verdict}}{{/earlier}}'],
    ['{{?placeProgress}}{{labels.places}}', '{{placeProgress}}{{/placeProgress}}'],
    ['{{labels.found}}', '{{found}}'],
    [
      '{{?deadline}}{{labels.deadline}}',
      '{{deadline}}{{?deadlineState}} ({{deadlineState}}){{/deadlineState}}{{/deadline}}',
    ],
    ['{{?closed}}{{labels.closed}}', '{{closed}}{{/closed}}'],
    ['{{?acceptance}}{{labels.acceptance}}', '{{acceptance}}{{/acceptance}}'],
    ['{{?cve}}CVE', '{{cve}}{{/cve}}'],
    ['{{?cwe}}CWE', '{{cwe}}{{/cwe}}'],
    ['{{#fields}}{{name}}', '{{value}}{{/fields}}'],
    ['{{?hasReference}}{{labels.number}}', '#{{number}}{{/hasReference}}'],
  ),
  when(
    'firstPlaces',
    p('Heading3', '{{labels.assets}}'),
    when('morePlaces', paragraph(KEEP, run('{{morePlaces}}'))),
    each(
      'firstPlaces',
      p(
        'ListBullet',
        '{{label}}{{?fixedVersion}} ({{labels.fixedIn}} {{fixedVersion}}){{/fixedVersion}}{{?note}} – {{note}}{{/note}}',
      ),
      each(
        'results',
        when('title', paragraph('<w:ind w:left="357"/>', run('{{title}}'))),
        when('evidence', text('{{evidence}}')),
      ),
    ),
  ),
  each('sections', p('Heading3', '{{title}}'), text('{{text}}')),
  when(
    'screenshots',
    p('Heading3', '{{labels.screenshots}}'),
    each('screenshots', paragraph(KEEP, run('{{picture}}')), p('Caption', '{{caption}}')),
  ),
  when(
    'requests',
    p('Heading3', '{{labels.requests}}'),
    each(
      'requests',
      when('request', p('Heading5', '{{labels.request}}'), text('{{request}}')),
      when('response', p('Heading5', '{{labels.response}}'), text('{{response}}')),
    ),
  ),
  when(
    'references',
    p('Heading3', '{{labels.references}}'),
    p('ListBullet', '{{#references}}{{.}}{{/references}}'),
  ),
  decisions('retests', '{{labels.history}}', '{{verdict}}'),
  decisions('placeHistory', '{{labels.placeHistory}}', '{{change}}'),
]

const coverage = [
  runOnChapter('{{labels.coverage}}'),
  each(
    'checklists',
    p('Heading2', '{{name}}'),
    paragraph(KEEP, run('{{progress}}')),
    listing(
      [0.64, 0.2, 0.16],
      ['{{labels.check}}', '{{labels.result}}', '{{labels.findings}}'],
      row(
        ['{{#items}}{{?isGroup}}{{title}}', '{{state}}', '{{linked}}{{/isGroup}}'].map((content) =>
          cell(p('FactLabel', content, KEEP), shading(TINT)),
        ),
        '<w:cantSplit/>',
      ),
      line('{{^isGroup}}{{title}}', '{{state}}', '{{linked}}{{/isGroup}}{{/items}}'),
    ),
  ),
]

const placeAppendix = [
  chapter('{{labels.placeAppendix}}'),
  each(
    'findings',
    when('placeLists', p('Heading3', '{{reference}}  {{name}}')),
    each(
      'placeLists',
      p('Heading5', '{{title}}: {{count}}'),
      each('paragraphs', p('PlaceList', '{{.}}')),
    ),
  ),
  when(
    'hostNames',
    p('Heading3', '{{labels.hostNames}}'),
    each('hostNames', p('PlaceList', '{{.}}')),
  ),
]

export const BODY = [
  ...cover,
  ...executiveSummary,
  ...engagement,
  each('project.sections', unless('isAppendix', ...ownSection)),
  when('findings', ...summaryTable, chapter('{{labels.findings}}'), each('findings', ...finding)),
  when('checklists', ...coverage),
  each('project.sections', when('isAppendix', ...ownSection)),
  when('hasPlaceLists', ...placeAppendix),
].join('')
