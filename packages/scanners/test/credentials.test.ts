import { expect, test } from 'vitest'
import { scan } from './support.ts'

const SECRET = 'q7Zr2LmX9vTb4KpW1s'

const sarif = (tool, rule, snippet, text = 'Found') =>
  JSON.stringify({
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: tool, rules: [rule] } },
        results: [snippet].flat().map((code) => ({
          ruleId: rule.id,
          message: { text },
          locations: [
            {
              physicalLocation: {
                artifactLocation: { uri: 'app.py' },
                region: { startLine: 1, snippet: { text: code } },
              },
            },
          ],
        })),
      },
    ],
  })

const nuclei = (id, extracted) =>
  JSON.stringify({
    'template-id': id,
    info: { name: 'Check', severity: 'info' },
    host: 'example.com',
    'extracted-results': [extracted],
    response: `HTTP/1.1 200 OK\r\n\r\n${extracted}`,
  })

const zap = (instance) =>
  JSON.stringify({
    '@version': '2',
    site: [
      { alerts: [{ alert: 'Session', instances: [{ uri: 'https://example.com', ...instance }] }] },
    ],
  })

test.each([
  ['a secret scanner', sarif('gitleaks', { id: 'slack' }, SECRET, `Found ${SECRET}`)],
  [
    'a rule about secrets',
    sarif(
      'Lint',
      { id: 'B105', properties: { tags: ['external/cwe/cwe-259'] } },
      `login('${SECRET}')`,
      `Hard-coded '${SECRET}'`,
    ),
  ],
  [
    'Semgrep',
    JSON.stringify({
      results: [
        { check_id: 'generic.secrets.key', path: 'a', extra: { lines: `x = "${SECRET}"` } },
      ],
    }),
  ],
  ['a message with no snippet', sarif('trufflehog', { id: 'mail' }, '', `Found ${SECRET} in a`)],
  ['a Nuclei template about keys', nuclei('aws-access-key', SECRET)],
  ['any other Nuclei template', nuclei('settings-file', `value ${SECRET}`)],
  ["ZAP's evidence of a session", zap({ param: 'JSESSIONID', evidence: SECRET })],
  ['a header in evidence', zap({ evidence: `Set-Cookie: sid=${SECRET}; Path=/` })],
  ['a header in a spreadsheet', `Title,Description\nLogin,"Send\nPRIVATE-TOKEN: ${SECRET}"`],
])('nothing keeps a secret from %s', async (_, report) => {
  const kept = JSON.stringify((await scan(report)).findings)
  expect(kept).toContain('hidden')
  expect(kept).not.toContain(SECRET.slice(0, 5))
})

test('secrets with one prefix stay the findings that they were in release 0.1.0', async () => {
  const { findings } = await scan(sarif('gitleaks', { id: 'slack' }, [SECRET, `${SECRET}2`]))
  expect(findings.map(({ fingerprint }) => fingerprint)).toEqual([
    'v1:08vVI56REKFKTR-SnoRa7v',
    'v1:pt_npBYdmm82hAGPMFLqhi',
  ])
})

test.each([
  [
    sarif('Lint', { id: 'sql-injection' }, `query("password='" + input)`),
    `query("password='" + input)`,
  ],
  [
    nuclei('openssh', 'SSH-2.0-OpenSSH_9.2p1 Debian-2+deb12u1'),
    'SSH-2.0-OpenSSH_9.2p1 Debian-2+deb12u1',
  ],
  ...['OpenSSH_8.2p1-4ubuntu0.5', 'ecdh-sha2-nistp256', 'assets-prod2024eu.example.com'].map(
    (name) => [nuclei('tech', name), name],
  ),
  [sarif('Lint', { id: 'access-token-in-storage' }, 'store(token)'), 'store(token)'],
  [zap({ param: 'password', attack: "password=' OR 1=1" }), "Attack: password=' OR 1=1"],
])('other evidence stays whole', async (report, evidence) => {
  expect((await scan(report)).findings[0].assets).toMatchObject([{ evidence }])
})
