// Small scanner reports, made to order.

/** A result is `{rule, path, line, code, level}`; any other key goes into the result as it is. */
export function sarifReport(results, run = {}) {
  const resultOf = ({ rule, path = 'src/app.js', line = 1, code = `call(${rule})`, ...rest }) => ({
    ruleId: rule,
    level: 'error',
    message: { text: `Problem ${rule}` },
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: path },
          region: { startLine: line, snippet: { text: code } },
        },
      },
    ],
    ...rest,
  })
  return JSON.stringify({
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'Lint' } }, results: results.map(resultOf), ...run }],
  })
}

export function nessusReport(items) {
  const hostOf = ({ host, plugin, port = 443, severity = 2, output = 'seen' }) => `
    <ReportHost name="${host}">
      <ReportItem pluginID="${plugin}" pluginName="Check ${plugin}" port="${port}" protocol="tcp" severity="${severity}">
        <description>About ${plugin}</description><plugin_output>${output}</plugin_output>
      </ReportItem>
    </ReportHost>`
  return `<?xml version="1.0"?><NessusClientData_v2><Report>${items.map(hostOf).join('')}</Report></NessusClientData_v2>`
}
