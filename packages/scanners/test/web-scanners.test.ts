import { expect, test } from 'vitest'
import { fixture, scan } from './support.ts'

test('Burp gives one finding a type, as Markdown, without credentials or binary bodies', async () => {
  const { findings, ...summary } = await scan(fixture('web.burp.xml'))
  expect(summary).toMatchObject({
    format: 'burp',
    records: 4,
    skipped: 1,
    warnings: [expect.stringContaining('binary')],
  })
  expect(findings).toMatchObject([
    {
      name: 'SQL injection',
      score: 3,
      data: {
        description:
          "Input reaches a **query** in the café's \\<form\\>.\n\n- Read data\n- Change [data](https://example.com/a_%28b%29)",
        recommendation: 'Use `?` placeholders.',
        cwe: ['CWE-89'],
        references: ['https://example.com/sql?a=1&b=2'],
        requests: [
          {
            request:
              'POST /login HTTP/1.1\r\nCookie: sid=[hidden]; lang=[hidden]\r\nAuthorization: Bearer [hidden]\r\n\r\npassword=x',
            response:
              'HTTP/1.1 500 Error\r\nSet-Cookie: sid=[hidden]; Path=/\r\n\r\n[6 bytes of binary data]',
          },
          { request: 'GET /login HTTP/1.1', response: '' },
        ],
      },
      assets: [
        {
          hostname: 'shop.example.com',
          ip: '192.0.2.20',
          port: 443,
          path: '/login',
          optional: 'password parameter',
          evidence: "The payload '<x> broke the page.\n\nIt is SQLite.\n\nConfidence: Firm",
        },
        { optional: 'user parameter' },
      ],
    },
    { name: 'Old library', score: 0, assets: [{ port: 8080 }] },
  ])
})

test('ZAP gives one finding an alert, and the same from XML and JSON', async () => {
  const fromXml = await scan(fixture('web.zap.xml'))
  expect(await scan(fixture('web.zap.json'))).toEqual(fromXml)
  expect(fromXml).toMatchObject({ format: 'zap', records: 3, skipped: 1 })
  expect(fromXml.findings).toMatchObject([
    {
      name: 'Reflected script',
      score: 3,
      data: {
        description: 'A \\<script\\> tag is echoed.\n\nIt runs.',
        recommendation: 'Encode the output.',
        cwe: ['CWE-79'],
        references: ['https://example.com/a', 'https://example.com/b'],
        requests: [
          {
            request: 'GET /find?q=1 HTTP/1.1\nCookie: sid=[hidden]',
            response: 'HTTP/1.1 200 OK\n\necho',
          },
        ],
      },
      assets: [
        { path: '/find?q=1', optional: 'GET q', evidence: 'Attack: <script>' },
        { path: '/cart' },
      ],
    },
    { name: 'Script in JSON', score: 0, assets: [{ hostname: 'shop.example.com' }] },
  ])
  expect(fromXml.findings[1].data).toEqual({})
})

const NUCLEI = fixture('web.nuclei.jsonl')

test('Nuclei gives one finding a template, from old and new keys', async () => {
  expect((await scan(NUCLEI)).findings).toMatchObject([
    {
      ruleId: 'CVE-2024-90003',
      score: 3,
      cvssScore: 7.5,
      data: {
        cve: ['CVE-2024-90003'],
        cwe: ['CWE-22'],
        recommendation: 'Upgrade.',
        stepsToReproduce:
          "```\ncurl -X 'GET' -H 'Cookie: sid=[hidden]' -H 'Accept: */*' 'https://portal.example.com/files/%c0'\n```",
        requests: [{ response: 'HTTP/1.1 200 OK' }],
      },
      assets: [{ hostname: 'portal.example.com', ip: '192.0.2.30', path: '/files/%c0' }],
    },
    {
      score: 0,
      data: { references: ['https://example.com/tls'] },
      assets: [
        { port: 443, optional: 'old', evidence: 'tls10\n\ntls11' },
        { hostname: 'mail.example.com', port: 993 },
      ],
    },
  ])
})

test('Nuclei is read as lines, as an array, and as one line', async () => {
  const lines = NUCLEI.trim().split('\n')
  expect(await scan(`[${lines.join(',')}]`)).toEqual(await scan(NUCLEI))
  expect(await scan(lines[0])).toMatchObject({ format: 'nuclei', records: 1 })
})

test('a payload with a quote in one cookie does not uncover the next', async () => {
  const result = {
    ...JSON.parse(NUCLEI.split('\n')[0]),
    request: "GET / HTTP/1.1\r\nCookie: id=1' -- ; sid=s3cret\r\n\r\n",
    'curl-command': "curl -H 'Cookie: id=1'\\'' -- ; sid=s3cret' 'https://example.com'",
  }
  expect((await scan(JSON.stringify(result))).findings[0].data).toMatchObject({
    requests: [{ request: 'GET / HTTP/1.1\r\nCookie: id=[hidden]; sid=[hidden]' }],
    stepsToReproduce: "```\ncurl -H 'Cookie: id=[hidden]; sid=[hidden]' 'https://example.com'\n```",
  })
})
