import { expect, test } from 'vitest'
import { fixture, scan } from './support.ts'

test('each plugin is one finding, with every host and its evidence', async () => {
  const { findings, ...summary } = await scan(fixture('network.nessus'))
  expect(summary).toMatchObject({
    format: 'nessus',
    tool: 'Nessus',
    records: 5,
    recordsByScore: { critical: 1, high: 1, medium: 1, info: 2 },
  })
  expect(findings).toMatchObject([
    {
      // Stored with issues: a change here would duplicate every imported issue.
      fingerprint: 'v1:Bqbi8tMT1q0LmDQxxeBVyv',
      ruleId: '700001',
      name: 'File server < 2.4 allows code execution',
      score: 4,
      cvssScore: 9.8,
      cvssVector: 'CVSS:3.0/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
      data: {
        description: expect.stringMatching(
          /^The file server is out of date\.\n\nA crafted \\<upload\\> runs/,
        ),
        recommendation: 'Upgrade to 2.4 or later.',
        cve: ['CVE-2024-90001', 'CVE-2024-90002'],
        cwe: ['CWE-94', 'CWE-434'],
        references: ['https://example.com/advisories/1', 'https://example.com/advisories/2'],
      },
      assets: [
        {
          ip: '192.0.2.10',
          hostname: 'files.example.com',
          port: 443,
          protocol: 'tcp',
          evidence: 'Installed version : 2.1\nFixed version     : 2.4',
        },
        { ip: '192.0.2.11', port: 8443 },
      ],
    },
    { score: 0, assets: [{ evidence: 'Linux\n\nKernel 6' }] },
    {
      cvssScore: 5,
      cvssVector: null,
      assets: [{ hostname: 'shop.example.com', port: 443, protocol: 'https' }],
    },
  ])
  expect(findings[1].assets[0]).not.toHaveProperty('port')
  expect(findings[1].data).not.toHaveProperty('recommendation')
})

test('a CSV export gives the same findings and assets, with the CVEs of repeated rows', async () => {
  const [fromXml] = (await scan(fixture('network.nessus'))).findings
  expect(await scan(fixture('network.nessus.csv'))).toMatchObject({
    format: 'nessus',
    records: 3,
    findings: [
      {
        fingerprint: fromXml.fingerprint,
        score: 4,
        cvssScore: 9.8,
        cvssVector: fromXml.cvssVector,
        data: {
          cve: fromXml.data.cve,
          cwe: ['CWE-94'],
          recommendation: 'Upgrade to 2.4 or later.',
        },
        assets: [{ key: fromXml.assets[0].key, evidence: fromXml.assets[0].evidence }],
      },
      { name: 'Operating system', score: 0, assets: [{ key: '192.0.2.10 0 tcp' }] },
    ],
  })
})

test.each([
  'Plugin,Plugin Name,Severity,IP Address,Port,CVSS V3 Base Score,Plugin Text\n7,Old,High,192.0.2.1,22,7.5,Plugin Output: seen\n',
  'definition.id;definition.name;severity;asset.name;port;definition.cvss3.base_score;output\n7.0;Old;high;192.0.2.1;22;7,5;seen\n',
])('the other CSV layouts are read: %#', async (content) => {
  expect(await scan(content)).toMatchObject({
    format: 'nessus',
    findings: [
      {
        ruleId: '7',
        name: 'Old',
        score: 3,
        cvssScore: 7.5,
        assets: [{ ip: '192.0.2.1', port: 22, evidence: 'seen' }],
      },
    ],
  })
})

test("a host never gets another host's name", async () => {
  const { findings } = await scan(fixture('network.nessus'))
  expect(findings[0].assets.map(({ hostname }) => hostname)).toEqual([
    'files.example.com',
    undefined,
  ])
})
