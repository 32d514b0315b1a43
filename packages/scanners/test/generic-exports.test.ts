import { expect, test } from 'vitest'
import { fixture, scan } from './support.ts'

test('generic JSON keeps its Markdown, endpoints, dates and state', async () => {
  expect(await scan(fixture('tracker.json'))).toMatchObject({
    format: 'generic',
    warnings: [expect.stringContaining('"CVSS:4.0/AV:Q" is no CVSS score or vector')],
    findings: [
      {
        score: 3,
        cvssScore: 7.5,
        data: {
          description: 'No **login**.',
          recommendation: 'Add one.',
          cve: ['CVE-2024-90016'],
          cwe: ['CWE-306'],
        },
        assets: [
          { hostname: 'shop.example.com', path: '/admin' },
          { hostname: 'old.example.com', port: 8443, path: '/admin' },
          { path: 'src/admin.js', line: 12 },
        ],
      },
      {
        score: null,
        cvssVector: null,
        tracking: { status: 'fix_confirmed', closedAt: '2024-05-06T21:30:00.000Z' },
      },
    ],
  })
})

test("DefectDojo's export keeps its line breaks and endpoints", async () => {
  const content =
    'title,description,url,endpoints,found_by\na,**One** NEWLINE Two,,example.com:22; ...,ZAP\n'
  expect((await scan(content)).findings).toMatchObject([
    { tool: 'DefectDojo', data: { description: '**One**\nTwo' }, assets: [{ port: 22 }] },
  ])
})
