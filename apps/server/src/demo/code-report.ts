interface CodeRule {
  id: string
  title: string
  severity: string
  cwe: number
  help: string
}

interface CodeResult {
  rule: string
  path: string
  line: number
  code: string
}

/** A code scanner's report, as SARIF. */
export function codeReport(rules: CodeRule[], results: CodeResult[]): string {
  const driver = {
    name: 'Code scan',
    rules: rules.map(({ id, title, severity, cwe, help }) => ({
      id,
      shortDescription: { text: title },
      help: { text: help },
      properties: { 'security-severity': severity, tags: [`CWE-${cwe}`] },
    })),
  }
  const resultOf = ({ rule, path, line, code }: CodeResult) => ({
    ruleId: rule,
    message: { text: `Found in ${path}, in code that ships in the release build.` },
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: path },
          region: { startLine: line, snippet: { text: code } },
        },
      },
    ],
  })
  return JSON.stringify({
    version: '2.1.0',
    runs: [{ tool: { driver }, results: results.map(resultOf) }],
  })
}
