import { expect, test } from 'vitest'
import { fixture, scan } from './support.ts'

const report = (results, tool = { driver: { name: 'Lint' } }) =>
  JSON.stringify({ version: '2.1.0', runs: [{ tool, results }] })
const at = (startLine, text = 'same()') => [
  {
    physicalLocation: {
      artifactLocation: { uri: 'a.js' },
      region: { startLine, snippet: { text } },
    },
  },
]
const fingerprints = async (results) =>
  (await scan(report(results))).findings.map(({ fingerprint }) => fingerprint)

test('results become findings with what their rules say', async () => {
  const { findings, ...summary } = await scan(fixture('code.sarif'))
  expect(summary).toMatchObject({
    format: 'sarif',
    tool: 'Code scan',
    records: 5,
    skipped: 2,
    failed: false,
  })
  expect(findings).toMatchObject([
    {
      // Stored with issues: a change here would duplicate every imported issue.
      fingerprint: 'v1:pA3V2Myr1fS5Agu95Il8Xn',
      ruleId: 'sql-injection',
      name: 'Query built from user input',
      score: 4,
      data: {
        description:
          'Input from req.query reaches this query.\n\nJoining strings lets a caller change the query.',
        recommendation: 'Use **parameters**.',
        technicalDetails: 'Data flow:\n\n1. `src/routes.js:7` source',
        cwe: ['CWE-89'],
        references: ['https://example.com/rules/sql-injection'],
      },
      assets: [{ path: 'src/café/orders.js', line: 42, evidence: "db.run('SELECT ' + column)" }],
    },
    {
      name: "Debugging is on in the café's <release> build",
      score: 1,
      data: { description: "Debugging is on in the café's \\<release\\> build", cwe: ['CWE-489'] },
      assets: [{ path: '/build/config.js' }],
    },
    {
      name: 'Old package',
      score: 1,
      cvssScore: 3.1,
      data: { cve: ['CVE-2024-90003'] },
      assets: [],
    },
  ])
})

test("a rule may lie in one of the tool's extensions, and be rated by a word", async () => {
  const rule = {
    id: 'r',
    shortDescription: { text: 'From a pack' },
    properties: { 'security-severity': 'CRITICAL' },
  }
  const { findings } = await scan(
    report([{ rule: { index: 0, toolComponent: { index: 0 } } }], {
      extensions: [{ rules: [rule] }],
    }),
  )
  expect(findings).toMatchObject([{ ruleId: 'r', name: 'From a pack', score: 4 }])
})

test('a title that says its id twice says it once', async () => {
  const { findings } = await scan(report([{ message: { text: 'Unsafe helper - Unsafe helper' } }]))
  expect(findings[0].name).toBe('Unsafe helper')
})

test('the same code on two lines is two findings, which both survive a move', async () => {
  const before = await fingerprints([
    { ruleId: 'r', locations: at(1) },
    { ruleId: 'r', locations: at(9) },
  ])
  expect(new Set(before).size).toBe(2)
  expect(
    await fingerprints([
      { ruleId: 'r', locations: at(4) },
      { ruleId: 'r', locations: at(12) },
    ]),
  ).toEqual(before)
})

test('an exact duplicate is one finding', async () => {
  expect(
    await fingerprints([
      { ruleId: 'r', locations: at(1) },
      { ruleId: 'r', locations: at(1) },
    ]),
  ).toHaveLength(1)
})

test('a placeholder fingerprint merges nothing', async () => {
  const results = [1, 2].map((line) => ({
    ruleId: 'r',
    locations: at(line, `call(${line})`),
    fingerprints: { 'matchBasedId/v1': 'requires login' },
  }))
  expect(await fingerprints(results)).toHaveLength(2)
})

test.each([
  ['{"version":"2.1.0","runs":[{"results":[{},7]}]}', 'malformed at runs[0].results[1]'],
  ['{"version":"2.1.0","runs":{}}', 'malformed at runs'],
  ['{"version":"1.0.0","runs":[]}', 'This is SARIF 1.0.0'],
])('%s is refused', async (content, message) => {
  await expect(scan(content)).rejects.toThrow(message)
})
