import { expect, test } from 'vitest'
import { previewScan } from '../src/index.ts'
import { fixture, scan, scanCase, scanJson, workbook } from './support.ts'

const column = (header, ...cells) =>
  [`Title;${header}`, ...cells.map((cell, row) => `Row ${row};${cell}`), ''].join('\n')
const scores = async (content, mapping) =>
  (await scan(content, { mapping })).findings.map(({ score }) => score)
const dates = ({ findings }) => findings.map(({ tracking }) => tracking.discoveredAt)

test('each row is a finding, with its text kept as text', async () => {
  expect(await scan(fixture('tracker.csv'))).toMatchObject({
    format: 'generic',
    warnings: [],
    findings: [
      {
        name: 'Café admin is open',
        score: 3,
        cvssScore: 7.5,
        data: { description: 'No login; anyone can say "hello".  \nSeen twice.', cwe: ['CWE-306'] },
        assets: [{ hostname: 'shop.example.com' }, { ip: '192.0.2.60', port: 8443 }],
        tracking: { status: 'Open', discoveredAt: '2024-03-04' },
      },
      { tracking: { status: 'Fixed' } },
      { score: 0, data: { description: 'The \\<b\\>version\\</b\\> shows' } },
    ],
  })
})

const PLAIN = 'Title,Severity,CVSS\nOld TLS,Low,3.1\n=Banner,High,7.5\n'

test.each([
  ['semicolons and decimal commas', 'Title;Severity;CVSS\nOld TLS;Low;3,1\n=Banner;High;7,5'],
  ['tabs', PLAIN.replaceAll(',', '\t')],
  ['a line that names the delimiter', `sep=;\n${PLAIN.replaceAll(',', ';')}`],
  ['a title above the header', `[Draft] Findings, March\nName,Shop\n\n${PLAIN}`],
  [
    'empty rows and columns',
    ',,,\n,Title,Severity,CVSS\n,,,\n,Old TLS,Low,3.1\n\n,=Banner,High,7.5\n,,,\n',
  ],
  [
    'other letter cases and spaces',
    ' TITLE , severity , cvss\n"Old TLS" , LOW , 3.1\n=Banner, high, 7.5\n',
  ],
  ['old Mac line ends', PLAIN.replaceAll('\n', '\r')],
  ['a repeated header and a total', `${PLAIN}Title,Severity,CVSS\nTotal,,10.6\n`],
  ['a guard against formulas', PLAIN.replace('=', "'=")],
  ['full-width letters and an exponent', PLAIN.replace('Low', 'Ｌｏｗ').replace('7.5', '7.50E+00')],
  ['words and numbers together', PLAIN.replace('Low', '1 - Low').replace('High', 'High (7.5)')],
  [
    'a workbook',
    workbook([
      { name: 'Cover', rows: [['Name', 'Shop']] },
      { name: 'Old', state: 'hidden', rows: [['Title', 'Severity', 'CVSS', 'CVE']] },
      {
        name: 'Findings',
        rows: [
          ['Findings'],
          [],
          ['Title', '', 'Severity', 'CVSS'],
          [
            { xml: '<c t="inlineStr"><is><r><t>Old </t></r><r><t>TLS</t></r></is></c>' },
            '',
            'Low',
            3.1,
          ],
          ['=Banner', '', { xml: '<c r="C5" t="str"><f>A1</f><v>High</v></c>' }, 7.5],
        ],
      },
    ]),
  ],
])('a table with %s reads the same', async (_, content) => {
  expect(await scan(content)).toEqual(await scan(PLAIN))
})

test('Windows-1252 keeps its own characters', async () => {
  const bytes = Buffer.from('Title,Risk\n\x93Price\x94 \x96 5\x80,Low\n', 'latin1')
  expect((await scan(bytes)).findings[0].name).toBe('“Price” – 5€')
})

test("a workbook's dates, merged cells and other sheets", async () => {
  const rows = [
    ['Title', 'Host', 'Date'],
    ['Old TLS', 'a.example.com', { day: 45_355 }],
    ['', 'b.example.com'],
  ]
  const sheets = [
    { name: 'Web', rows, merges: ['A2:A3'] },
    {
      name: 'Wi-Fi',
      rows: [
        ['Title', 'Risk'],
        ['Open', 'Low'],
      ],
    },
  ]
  expect(await scan(workbook(sheets))).toMatchObject({
    findings: [{ tracking: { discoveredAt: '2024-03-04' } }, { name: 'Old TLS' }],
    warnings: [expect.stringContaining('"Wi-Fi" was not read')],
  })
  const present = { instant: '2030-01-01T00:00:00.000Z', day: '2030-01-01' }
  expect(dates(await scan(workbook(sheets, 'date1904="1"'), { present }))[0]).toBe('2028-03-05')
  expect(await scores(workbook(sheets), { sheet: 'Wi-Fi' })).toEqual([1])
})

test('dates are read in their usual spellings', async () => {
  const spellings = [
    '2024-03-04',
    '2024/3/4 10:00',
    '20240304',
    '4 March 2024',
    'Mar 4th, 2024',
    '04/Mar/24 9:15 AM',
    'Mon, 4 Mar 2024',
    '45355',
  ]
  expect(dates(await scan(column('Date', ...spellings)))).toEqual(spellings.map(() => '2024-03-04'))
})

test('a date that could be read two ways is settled by its column or the mapping, and never guessed', async () => {
  expect(dates(await scan(column('Date', '03/04/2024', '25/04/2024')))).toEqual([
    '2024-04-03',
    '2024-04-25',
  ])
  expect(dates(await scan(column('Date', '3/4/24', '4/25/24')))).toEqual([
    '2024-03-04',
    '2024-04-25',
  ])

  const unclear = column('Found on', '03/04/2024', '05/05/2024', '31/02/2024')
  const result = await scan(unclear)
  expect(dates(result)).toEqual([undefined, '2024-05-05', undefined])
  expect(result.warnings).toEqual([
    expect.stringMatching(/column "Found on".*day or the month first/),
    expect.stringContaining('"31/02/2024" is no date'),
  ])
  expect(dates(await scan(unclear, { mapping: { dateOrder: 'monthFirst' } }))[0]).toBe('2024-03-04')
})

test('severity numbers are read on the scale of their column', async () => {
  expect(await scores(column('Severity', 0, 2, 4))).toEqual([0, 2, 4])
  expect(await scores(column('Severity', 2, 4, '9,8'))).toEqual([1, 2, 4])
  await expect(scan(column('Priority', 1, 2, 4))).rejects.toMatchObject({ fault: 'mapping' })
  const unclear = column('Priority', 1, 5)
  await expect(scan(unclear)).rejects.toMatchObject({
    fault: 'mapping',
    message: expect.stringContaining('"Priority"'),
  })
  expect(await scores(unclear, { severityScale: 'oneToFive' })).toEqual([0, 4])
  expect(await scores(unclear, { severityScale: 'oneIsCritical' })).toEqual([4, 0])
})

test('a row that is only inactive is not called fixed', async () => {
  const { findings } = await scan('Title,Active,Closed\nDuplicate,no,\nMended,no,2024-05-05\n')
  expect(findings.map(({ tracking }) => tracking.status)).toEqual(['Inactive', 'fix_confirmed'])
})

test('what cannot be used is named in a warning, and the rest is kept', async () => {
  expect(
    await scan('Title,Severity,Description\nOld TLS,Spicy,A 3" disk\n,High,Whose?\n'),
  ).toMatchObject({
    failed: true,
    findings: [{ score: null, data: { description: 'A 3" disk' } }],
    warnings: [
      expect.stringContaining('"Spicy" is no severity'),
      'Row 3 has no title, and was left out.',
    ],
  })
})

test('a row that is retyped in other letters or spaces is the same finding', async () => {
  const fingerprintOf = async (title) =>
    (await scan(`Title,Risk\n${title},Low\n`)).findings[0].fingerprint
  expect(await fingerprintOf('CAFE\u0301\u00a0 open')).toBe(await fingerprintOf('Café open'))
})

test('a note below the table is pointed out', async () => {
  expect((await scan(`${PLAIN}Exported on Monday\n`)).warnings).toEqual([
    expect.stringContaining('Row 4 has nothing but a title'),
  ])
})

test('rows that share a title and a place stay apart, unless they are the same', async () => {
  const { findings } = await scan('Title,Description\nXSS,In search\nXSS,In cart\nXSS,In cart\n')
  expect(findings.map(({ data }) => data.description)).toEqual(['In search', 'In cart'])
})

test.each([
  ['an open quote', `${PLAIN}"Half,Low`, 'a quote in row 4 is never closed'],
  ['half a last row', `${PLAIN}Half,Lo`, 'row 4 stops after 2 of 3 cells'],
  ['a stray delimiter', `${PLAIN}One, two,Low,3.1\n`, 'Row 4 has 4 cells'],
  ['no known header', 'What,How bad\nOld TLS,Low\n', 'This one has "What", "How bad"'],
])('a table with %s is refused', async (_, content, message) => {
  await expect(scan(content)).rejects.toThrow(message)
})

test('a mapping overrides the match by name, and the preview shows both', async () => {
  const content = 'Name,What,Risk,Risk,State\nTester,Old TLS,Low,High,Parked\n'
  const mapping = { columns: { title: 'What', severity: 'Risk (2)', status: null } }
  expect((await scan(content, { mapping })).findings).toMatchObject([
    { name: 'Old TLS', score: 3, tracking: { status: undefined } },
  ])
  await expect(scan(content, { mapping: { columns: { cve: 'Ids' } } })).rejects.toThrow('"Ids"')

  const preview = (chosen) => previewScan(() => [Buffer.from(content)], chosen)
  expect(await preview()).toMatchObject({
    columns: [
      { header: 'Name', field: 'title', examples: ['Tester'] },
      { field: null, use: 'unread' },
      {},
      { header: 'Risk (2)' },
      {},
    ],
    statusWords: ['Parked'],
  })
  expect((await preview(mapping)).columns.map(({ field }) => field)).toEqual([
    null,
    'title',
    null,
    'severity',
    null,
  ])
})

const asked = (message) => ({ fault: 'mapping', message: expect.stringContaining(message) })
const states = ({ findings }) => findings.map(({ tracking }) => tracking.status ?? 'open')

test('only a real past date or a clear yes closes a row', async () => {
  const result = await scanCase('closed-is-no-date/findings.csv')
  expect(states(result)).toEqual(['open', 'open', 'open'])
  expect(result.findings[0].data.technicalDetails).toBe('- Closed: TBD')
  const unclear = ['2024-05-05 (planned)', '4.17.21', '01/12/2026', 'no', '?']
  const clear = ['yes', '2024-05-05 10:00 AM', '03/04/2024', 'Mar 4th, 2024']
  const present = { instant: '2026-03-01T12:00:00.000Z', day: '2026-03-01' }
  expect(states(await scan(column('Closed', ...unclear, ...clear), { present }))).toEqual([
    ...unclear.map(() => 'open'),
    ...clear.map(() => 'fix_confirmed'),
  ])
})

test('every port, address, name, line, advisory id and word of a cell is kept', async () => {
  const { findings, warnings } = await scanCase('sheet-cells/findings.csv')
  expect(warnings).toEqual([])
  expect(findings.map(({ assets }) => assets.map(({ key: _key, ...asset }) => asset))).toEqual([
    [
      { ip: '192.0.2.1', port: 80 },
      { ip: '192.0.2.1', port: 443 },
    ],
    [{ ip: '192.0.2.2', port: 443, protocol: 'tcp' }],
    [{ hostname: 'app.example.com', port: 8443, protocol: 'https', path: '/debug' }],
    [{ ip: '192.0.2.3', hostname: 'web01' }],
    [{ hostname: '192.0.2.0/24' }],
    [{ path: 'src/tls.go', line: 10 }],
  ])
  expect(findings[5].data).toEqual({
    technicalDetails: '- Line: 10-18',
    references: ['ASVS 5.3.4', 'https://example.org/asvs', 'GHSA-jfh8-c2jp-5v3q'],
  })
})

test.each([
  ['Port', '443'],
  ['Version', '1.2'],
  ['Line', '12'],
  ['Severity', 'Medium-High'],
  ['CVE', 'pending'],
  ['CWE', 'CWE-79: Cross-site scripting'],
  ['EPSS', '45'],
  ['KEV', 'maybe'],
  ['False positive', 'probably'],
  ['Found', '2024-03-04 by the red team'],
])('what the column %s cannot take goes into the text', async (header, cell) => {
  const [{ data }] = (await scan(column(header, cell))).findings
  expect(data.technicalDetails).toBe(`- ${header}: ${cell}`)
})

test('a port may be formatted as a decimal', async () => {
  const { findings } = await scan('Title;Host;Port\na;web01;443.00\nb;web01;22,0000\n')
  expect(findings).toMatchObject([{ assets: [{ port: 443 }] }, { assets: [{ port: 22 }] }])
})

test('a number with a mark for thousands is not read as a list', async () => {
  const { findings, warnings } = await scan('Title;Host;Port;File;Line\na;web01;8,443;a.js;1.200\n')
  expect(findings[0].assets.flatMap(({ port, line }) => port ?? line ?? [])).toEqual([])
  expect(warnings).toEqual([expect.stringContaining('"1.200"'), expect.stringContaining('"8,443"')])
})

test('an unread column is named, until the mapping keeps it or leaves it out', async () => {
  const path = 'unread-columns/export.csv'
  expect((await scanCase(path)).warnings).toEqual([
    expect.stringContaining('not read: "service", "data".'),
  ])
  const mapping = { columns: { port: 'service' }, keep: ['data'] }
  expect(await scanCase(path, { mapping })).toMatchObject({
    warnings: [],
    findings: [
      {
        assets: [{ port: 443, protocol: 'tcp' }],
        data: {
          description: 'The server lists files.',
          technicalDetails: '- service: (443/tcp) https\n- data: Index of /',
        },
      },
      {},
    ],
  })
  expect((await scanCase(path, { mapping: { ignore: ['service', 'DATA'] } })).warnings).toEqual([])
  const json = await scanJson({
    findings: [{ title: 'a', severity: { label: 'Low' }, owner: 'Ops' }],
  })
  expect(json.warnings).toEqual([expect.stringContaining('"owner", "severity"')])
})

test('a row takes its host from whichever column it fills', async () => {
  const { findings } = await scan(
    'Title,URL,Host\na,,db.example.com\nb,https://example.com,web01\n',
  )
  expect(findings).toMatchObject([
    { assets: [{ hostname: 'db.example.com' }] },
    { assets: [{ hostname: 'example.com' }], data: { technicalDetails: '- Host: web01' } },
  ])
})

test('a finding is not taken for the header, and the mapping can choose the row', async () => {
  const path = 'header-is-first-row/findings.csv'
  await expect(scanCase(path)).rejects.toMatchObject(asked('"What we saw", "How scary"'))
  const mapping = { columns: { title: 'What we saw', severity: 'How scary' } }
  expect((await scanCase(path, { mapping })).findings.map(({ score }) => score)).toEqual([
    3, 4, 2, 3,
  ])
  const twoTables = 'Name,Date,Status\nShop,2024-05-05,Final\nTitle,Risk\nOld TLS,Low\n'
  expect((await scan(twoTables, { mapping: { headerRow: 3 } })).findings).toMatchObject([
    { name: 'Old TLS' },
  ])
  await expect(scan(twoTables, { mapping: { headerRow: 9 } })).rejects.toMatchObject(asked('Row 9'))
})

test('a file that is not Unicode names its encoding, which the mapping overrides', async () => {
  const path = 'other-code-page/cp1250.csv'
  expect((await scanCase(path)).warnings).toEqual([expect.stringContaining('read as windows-1252')])
  expect(await scanCase(path, { mapping: { encoding: 'cp1250' } })).toMatchObject({
    findings: [{ name: 'Słabe hasło użytkownika' }],
    warnings: [],
  })
})

test('a file that only starts like UTF-8 says so, and offers its encoding', async () => {
  const rows = Array.from({ length: 2_000 }, (_, row) => `Row ${row},Low\n`).join('')
  const file = Buffer.from(`Title,Risk\nÃ©,Low\n${rows}Sécurité,High\n`, 'latin1')
  expect(await scan(file)).toMatchObject({
    encoding: 'utf-8',
    warnings: [expect.stringContaining('could not be read as utf-8')],
  })
  expect((await previewScan(() => [file])).encoding).toBe('utf-8')
  const { findings, warnings } = await scan(file, { mapping: { encoding: 'windows-1252' } })
  expect([findings.at(-1).name, warnings]).toEqual(['Sécurité', []])
})

test('a byte-order mark wins over a saved encoding', async () => {
  const { findings } = await scan('\ufeffTitle,Risk\nSłabe,Low\n', {
    mapping: { encoding: 'cp1250' },
  })
  expect(findings[0].name).toBe('Słabe')
})

test('a scale that could run either way is asked about, and words can be mapped', async () => {
  await expect(scanCase('priority-one-is-worst/bounty.csv')).rejects.toMatchObject(
    asked('"priority"'),
  )
  await expect(scan(column('Priority', 0, 1, 2))).rejects.toMatchObject(asked('scale'))
  await expect(scan(column('Risk', 8, 90))).rejects.toMatchObject(asked('scale'))
  const severities = { p1: 'critical', Major: 'medium' }
  expect(await scores(column('Priority', 'P1', 'major', 'Low'), { severities })).toEqual([4, 2, 1])
})

test('"fixed" closes nothing where it may only mean that a fix exists', async () => {
  const flagged = 'Title,Risk,Is fixed\na,Low,true\n'
  await expect(scan(flagged)).rejects.toMatchObject(asked('"Is fixed"'))
  await expect(scanJson({ findings: [{ title: 'a', fixed: true }] })).rejects.toMatchObject(
    asked('"fixed"'),
  )
  expect(states(await scan(flagged, { mapping: { ignore: ['Is fixed'] } }))).toEqual(['open'])
  expect(
    states(await scan(flagged, { mapping: { columns: { isMitigated: 'Is fixed' } } })),
  ).toEqual(['fix_confirmed'])

  const packages = 'Title,Package,Fixed version,Status\na,libfoo,1.1,fixed\n'
  await expect(scan(packages)).rejects.toMatchObject(asked('"fixed"'))
  await expect(scan(column('Status', 'fixed', 'will_not_fix'))).rejects.toMatchObject(
    asked('"fixed"'),
  )
  expect(states(await scan(packages, { mapping: { statuses: { Fixed: 'new_issue' } } }))).toEqual([
    'fixed',
  ])
})

test("a tool's own file is read as a list only once the mapping says so", async () => {
  const wide = 'Name,Severity,a,b,c,d,e,f\nOld TLS,Low,1,2,3,4,5,6\n'
  await expect(scan(wide)).rejects.toMatchObject(asked("a tool's own file"))
  expect(await scores(wide, { columns: { title: 'Name' } })).toEqual([1])
  await expect(scan('IP,QID,Title,Severity\n192.0.2.1,38170,Old TLS,3\n')).rejects.toMatchObject(
    asked('Qualys'),
  )
  await expect(scanJson({ findings: [{ check: 'a', level: 2 }] })).rejects.toMatchObject(
    asked('"check"'),
  )
})

test.each([
  ['<!DOCTYPE html>\n<html><p>Findings<br>', 'This is a web page'],
  ['{"tool":"x","issues":{}}', 'JSON of another kind, with the keys "tool", "issues"'],
  ['Scan started\nFound 2 faults, 1 severe\nDone\nBye\n', 'no table with a header'],
])('the refusal of %j names its cause', async (content, message) => {
  await expect(scan(content)).rejects.toThrow(message)
})

test("a workbook's links are kept as references", async () => {
  const formula =
    '<c r="B3" t="str"><f>HYPERLINK("https://example.com/f","More")</f><v>More</v></c>'
  const rows = [
    ['Title', 'Description', 'Host'],
    ['a', 'See the advisory', 'https://shop.example.com'],
    ['b', { xml: formula }],
  ]
  const links = {
    B2: 'https://example.com/advisory',
    C2: 'https://shop.example.com/',
    A3: 'file:///c:/x',
  }
  const { findings } = await scan(workbook([{ name: 'A', rows, links }]))
  expect(findings.map(({ data }) => data.references)).toEqual([
    ['https://example.com/advisory'],
    ['https://example.com/f'],
  ])
})

test("exploitation and a package's ecosystem are read", async () => {
  const finding = {
    title: 'a',
    component_name: 'qs',
    ecosystem: 'PyPI',
    epss_score: 0.25,
    known_exploited: true,
  }
  const table = 'Title;Package;Package type;EPSS;KEV\na;qs;pip;25 %;Yes\n'
  for (const { findings } of [await scanJson({ findings: [finding] }), await scan(table)])
    expect(findings).toMatchObject([
      { exploitation: { epss: 0.25, kev: true }, assets: [{ ecosystem: 'pypi' }] },
    ])
})
