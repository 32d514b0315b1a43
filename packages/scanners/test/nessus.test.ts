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
