import { expect, test } from 'vitest'
import { useDrydock } from '../../apps/server/test/support/drydock.ts'
import { newProject } from '../../apps/server/test/support/projects.ts'
import { readScan } from '../../packages/scanners/src/index.ts'
import { readSample } from '../support/samples.ts'

const drydock = useDrydock()

const reports = JSON.parse(readSample('scans', 'manifest.json')).map((report) => {
  const content = readSample('scans', report.file)
  return { ...report, content, options: content.length === 0 ? { format: report.format } : {} }
})

test.each(reports)(
  '$file imports whole, and only once',
  async ({ content, options, format, records, mustMention = [] }) => {
    const project = await newProject(await drydock.bot())
    const result = await project.import(content, options)
    expect(result).toMatchObject({ format, records })

    const issues = await project.issues()
    const text = JSON.stringify(await Promise.all(issues.map(project.read)))
    expect(issues).toHaveLength(result.findings)
    for (const mention of mustMention) expect(text).toContain(mention)

    // With a line end added it is a new scan, whose findings must all be known.
    for (const again of [content, Buffer.concat([content, Buffer.from('\n')])]) {
      const body = { ...options, source: result.source, closeMissing: again !== content }
      expect(await project.import(again, body)).toMatchObject({
        findings: result.findings,
        unchanged: result.findings,
        closed: 0,
      })
      expect(await project.issues()).toEqual(issues)
    }
  },
)

/** The manifest counts by each tool's own word or number. */
const TOOLS_WORDS = {
  info: ['0', 'information', 'negligible', 'none'],
  low: ['1', 'note'],
  // "Warning" is also what SARIF takes a missing level for.
  medium: ['2', 'warning', '(missing)'],
  high: ['3', 'error'],
  critical: ['4'],
  unscored: ['unknown'],
}

const severityOf = (word) =>
  Object.keys(TOOLS_WORDS).find((severity) => [severity, ...TOOLS_WORDS[severity]].includes(word))

/** Nmap rates nothing. OpenVAS and Dependency-Check give a finer rating beside the counted one. */
const hasOneRating = ({ format, file }) =>
  !['nmap', 'openvas'].includes(format) && file !== 'sarif/dependency_check.sarif'

test.each(reports.filter(hasOneRating))(
  '$file keeps the severity of each record',
  async ({ content, options, bySeverity }) => {
    const expected = {}
    for (const [word, count] of Object.entries(bySeverity)) {
      const severity = severityOf(word.toLowerCase())
      expected[severity] = (expected[severity] ?? 0) + count
    }
    expect((await readScan(() => [content], options)).recordsByScore).toEqual(expected)
  },
)
