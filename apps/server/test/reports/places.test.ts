import { parse } from 'csv-parse/sync'
import { beforeAll, describe, expect, test } from 'vitest'
import { p, paragraphsOf, readableText, tableOf, wordFile } from '../support/documents.ts'
import { useDrydock } from '../support/drydock.ts'
import { hostsNamed, placesFor } from '../support/places.ts'
import { newProject } from '../support/projects.ts'

const drydock = useDrydock()
let owner, project

beforeAll(async () => {
  owner = await drydock.user()
  project = await newProject(owner)
  const places = placesFor(owner)
  const write = (name, ...hosts) =>
    project.write({
      name,
      totalScore: 3,
      assets: hosts.map((host) => ({
        hostname: `${host}.example.com`,
        port: 443,
        evidence: `${name} at ${host}`,
      })),
    })
  const issue = await write('Old PHP', 'alpha', 'beta', 'gamma')
  await places.merge(issue, await write('Older PHP', 'alpha'))
  await places.set(issue, ['beta.example.com'], { state: 'fixed', comment: 'Patched well' })
  await places.set(issue, ['gamma.example.com'], { state: 'dismissed' })
  await project.write({ name: 'No place' })
})

describe('a report', () => {
  const reportOf = (name, body, query) => owner.call(name, { params: project.params, body, query })

  test('gives templates each place once, and `assets` as before', async () => {
    const [finding] = (await reportOf('createReport', { format: 'json' })).body.findings
    const day = 'March 1, 2026'
    expect(finding.assets.map(({ evidence }) => evidence)).toEqual([
      'Old PHP at alpha',
      'Older PHP at alpha',
    ])
    expect(finding.placeCounts).toEqual({ total: 3, open: 1, fixed: 1, dismissed: 1 })
    expect(finding.places).toMatchObject([
      {
        label: 'alpha.example.com:443',
        isOpen: true,
        firstSeen: day,
        lastSeen: day,
        deadline: 'March 30, 2026',
        results: [
          { finding: 'Old PHP', evidence: 'Old PHP at alpha' },
          { finding: 'Older PHP', evidence: 'Older PHP at alpha' },
        ],
      },
      { hostname: 'gamma.example.com', state: 'Accepted risk', isDismissed: true },
      { hostname: 'beta.example.com', state: 'Fixed', closed: day },
    ])
    expect(finding.history).toEqual([])
    expect(finding.placeHistory).toMatchObject([
      { change: 'Fixed on 1 host, 2 remain', comment: 'Patched well' },
    ])
  })

  test.each(['createWordReport', 'createReport'])('from %s shows the progress', async (name) => {
    const text = readableText(await reportOf(name, {}))
    expect(text.match(/alpha\.example\.com/g)).toHaveLength(1)
    for (const part of [
      '1 of 3 fixed, 1 open, 1 dismissed',
      'Fixed, March 1, 2026',
      'Accepted risk, March 1, 2026',
      'Older PHP at alpha',
      'Patched well',
    ])
      expect(text).toContain(part)
  })

  test.each([
    ['fr', '1 corrigé sur 3, 1 ouvert, 1 écarté'],
    ['es', '1 corregida de 3, 1 abierta, 1 descartada'],
    ['pt', '1 corrigido de 3, 1 aberto, 1 descartado'],
  ])('shows it in %s', async (locale, progress) => {
    expect((await reportOf('createReport', {}, { locale })).text).toContain(progress)
  })
})

describe('a finding in more than 50 places', () => {
  let params

  beforeAll(async () => {
    const crowded = await newProject(owner)
    ;({ params } = crowded)
    const at = (ip, more) => ({
      ip,
      port: 443,
      protocol: 'tcp',
      evidence: `Seen at ${ip}`,
      ...more,
    })
    const issue = await crowded.write({
      name: 'Crowded',
      assets: [
        at('192.0.2.60', { hostname: 'patched' }),
        ...Array.from({ length: 48 }, (_, index) => at(`192.0.2.${48 - index}`)),
        at('192.0.2.50', { hostname: 'db<1>' }),
        at('192.0.2.51'),
        at('2001:db8::1'),
        { hostname: 'shop.example.com', protocol: 'https', path: '/?token=Cr3d3nt1al' },
      ],
    })
    await placesFor(owner).set(issue, ['patched'], { state: 'fixed' })
  })

  test.each(['createWordReport', 'createReport'])(
    'has ten in the text of %s, and all in the appendix',
    async (name) => {
      const text = readableText(await owner.call(name, { params, body: {} }))
      expect(text.match(/Seen at/g)).toHaveLength(10)
      for (const part of [
        'These are the first 10 of 53.',
        'Appendix: affected assets',
        '192.0.2.1–192.0.2.48, 192.0.2.50, 192.0.2.51, 2001:db8::1',
        '443/tcp – Fixed, March 1, 2026',
        'https://shop.example.com/?token=[hidden]',
        '192.0.2.50\u00a0(db&lt;1&gt;), 192.0.2.60\u00a0(patched)',
      ])
        expect(text).toContain(part)
    },
  )

  test("has all of them, in order, in a template's table of thousands of rows, and the appendix has equal lists once", async () => {
    const many = await newProject(owner)
    const hosts = Array.from({ length: 1_500 }, (_, index) => `host-${index}.example.com`)
    for (const name of ['One', 'Two']) await many.write({ name, assets: hostsNamed(...hosts) })
    const rows = tableOf(['{{#assets}}{{name}}', '{{hostname}}{{/assets}}'])
    const content = wordFile(p('{{#findings}}') + rows + p('{{/findings}}'))
    const admin = await drydock.bot('admin')
    const { templateId } = await admin.ok('uploadReportTemplate', { file: { content } })
    const file = await owner.ok('createWordReport', { params: many.params, query: { templateId } })
    expect(paragraphsOf(file)).toEqual(
      ['One', 'Two'].flatMap((name) => hosts.flatMap((hostname) => [name, hostname])),
    )
    const builtIn = readableText(await owner.call('createWordReport', { params: many.params }))
    expect(builtIn.match(/host-1499\.|The same as under #1 \(Open\)/g)).toEqual([
      'host-1499.',
      'The same as under #1 (Open)',
    ])
  })

  test('has all of them in JSON, with their evidence', async () => {
    const [finding] = (await owner.ok('createReport', { params, body: { format: 'json' } }))
      .findings
    const { places, assets, firstPlaces, placeLists } = finding
    expect([places.length, assets.length, firstPlaces.length]).toEqual([53, 52, 10])
    expect(assets[49]).toMatchObject({ ip: '192.0.2.51', evidence: 'Seen at 192.0.2.51' })
    expect(placeLists.map(({ title, count }) => [title, count])).toEqual([
      ['443/tcp – Open', 51],
      ['Open', 1],
      ['443/tcp – Fixed, March 1, 2026', 1],
    ])
  })
})

describe('a CSV export', () => {
  const fileOf = async (body) =>
    (await owner.call('exportIssues', { body: { projectID: project.id, ...body } })).text
  const recordsOf = async (body) => parse(await fileOf(body), { bom: true, columns: true })

  test('counts the places', async () => {
    const records = await recordsOf({ columns: ['openPlaces', 'fixedPlaces', 'dismissedPlaces'] })
    expect(records.map((record) => Object.values(record).join())).toEqual(['2,1,1', '0,0,0'])
  })

  test('has a row for each place, and one for an issue without any', async () => {
    expect(await recordsOf({ rows: 'OCCURRENCES' })).toMatchObject([
      {
        Name: 'Old PHP',
        'Host name': 'alpha.example.com',
        Port: '443',
        'Place state': 'Open',
        'First seen': '2026-03-01',
        'Place deadline': '2026-03-30',
        'Place fixed on': '',
      },
      {
        'Place state': 'Fixed',
        'Place fixed on': '2026-03-01',
        'Place deadline state': 'Fixed on time',
      },
      { 'Place state': 'Dismissed', 'Place fixed on': '' },
      { Asset: 'alpha.example.com:443', 'Merged finding': 'Older PHP' },
      { Name: 'No place', Asset: '', 'Place state': '' },
    ])
    const body = { projectID: project.id, rows: 'OCCURRENCES', columns: ['place.state'] }
    expect((await owner.ok('previewExport', { body })).text).toBe(
      'Place state\r\nOpen\r\nFixed\r\nDismissed\r\n',
    )
  })

  test('of either kind imports as the same issues', async () => {
    for (const rows of ['ISSUES', 'OCCURRENCES']) {
      const other = await newProject(owner)
      await other.import(await fileOf({ rows }))
      expect((await other.names()).toSorted(), rows).toEqual(['No place', 'Old PHP'])
    }
  })
})
